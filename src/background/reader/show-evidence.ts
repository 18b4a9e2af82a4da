import browser from 'webextension-polyfill';
import { InputError } from '../../core/input-error.ts';
import { coreVocabulary } from '../../core/model/evidence.ts';
import type { EvidenceToShow } from '../../reader/overlay-api.ts';
import { genreName } from '../../ui/text.ts';
import { activePalette } from '../palettes/active.ts';
import { documentInTab } from './read-tab.ts';

/** Marks the core vocabulary of a tab's best genre in its page. */
export async function showEvidence(tabId: number): Promise<void> {
  const [{ palette, label }, document] = await Promise.all([activePalette(), documentInTab(tabId)]);
  if (document?.html === undefined) throw new InputError('reader_closed', 'This page cannot be marked.');
  const best = label(document).genres[0].id;
  const [genre] = palette.genres.filter(({ id }) => id === best);
  const evidence: EvidenceToShow = {
    terms: coreVocabulary(palette, best)?.terms ?? [],
    genre: genreName(genre),
    colour: genre.colour,
    // An inserted style sheet stays, so each colour has a name of its own.
    highlight: `genrelens-${genre.colour.slice(1)}`,
  };
  const target = { tabId };
  await browser.scripting.insertCSS({
    target,
    css: `::highlight(${evidence.highlight}) { background-color: ${genre.colour}55; text-decoration: underline ${genre.colour} 2px }`,
  });
  await browser.scripting.executeScript({ target, files: ['/injected/evidence.js'] });
  await browser.scripting.executeScript({
    target,
    func: (shown: EvidenceToShow) => globalThis.evidenceOverlay?.show(shown),
    args: [evidence],
  });
}

export async function hideEvidence(tabId: number): Promise<void> {
  await browser.scripting.executeScript({
    target: { tabId },
    func: () => globalThis.evidenceOverlay?.hide(),
  });
}
