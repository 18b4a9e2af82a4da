import browser from 'webextension-polyfill';
import { hasBody, type WebDocument } from '../../core/document/document.ts';
import { classify } from '../../core/model/classify.ts';
import { NONE, type Palette } from '../../core/model/palette.ts';
import type { Label, PaletteSummary } from '../../messages/label.ts';
import { activePaletteId } from '../../store/palettes/active-id.ts';
import { blankState, connect } from '../../store/palettes/database.ts';
import { BUILT_IN } from '../../store/palettes/definitions.ts';
import { loadPalette, type StoredPalette } from '../../store/palettes/models.ts';
import { rulesCovering } from '../../store/palettes/rules.ts';
import { servingModel } from '../../store/palettes/serving.ts';
import { shippedModel } from '../../store/palettes/shipped-model.ts';

export interface ActivePalette {
  summary: PaletteSummary;
  palette: Palette;
  /** The verdict that the user sees: their own correction where there is one, else the model's. */
  label(document: WebDocument): Label;
}

let active: Promise<ActivePalette> | undefined;

async function storedPalette(): Promise<StoredPalette> {
  // Tagging goes on with the shipped model even if the storage is broken.
  const stored = await Promise.all([activePaletteId.get(), connect()])
    .then(async ([id]) => (await loadPalette(id)) ?? loadPalette('default'))
    .catch(console.warn);
  return stored ?? { definition: BUILT_IN[0], state: blankState('default') };
}

function userLabel({ genres }: Palette, genre: string): Label | undefined {
  const ranked = genres.map(({ id }) => ({ id, p: Number(id === genre) })).sort((a, b) => b.p - a.p);
  const fits = genre !== NONE;
  if (fits && ranked[0].id !== genre) return undefined;
  return { genres: ranked, sure: fits, fits, blocked: false, source: 'user' };
}

async function load(): Promise<ActivePalette> {
  const stored = await storedPalette();
  const palette = await servingModel(stored, shippedModel);
  const { palette: id, revision, rules } = stored.state;
  const { name, genres } = palette;
  return {
    summary: { id, name, genres, revision: `${browser.runtime.getManifest().version} ${id} ${revision}` },
    palette,
    label(document): Label {
      const rule =
        rules.size > 0 && rulesCovering(document.address).find((candidate) => rules.has(candidate));
      const corrected = rule && userLabel(palette, rules.get(rule) ?? NONE);
      if (corrected) return corrected;
      const verdict = classify(palette, document);
      return { ...verdict, source: hasBody(document) && !verdict.blocked ? 'page' : 'snippet' };
    },
  };
}

export function activePalette(): Promise<ActivePalette> {
  active ??= load();
  return active;
}

/** The next caller gets the palette as it is stored by then. */
export function forgetActivePalette(): void {
  active = undefined;
}
