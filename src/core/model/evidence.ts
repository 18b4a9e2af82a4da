import type { WebDocument } from '../document/document.ts';
import { ZONE_NAMES, Zone, type ZoneName, zoneKey } from '../document/zones.ts';
import { type CoreVocabulary, findHits, MEASURES } from '../vocabulary/core-vocabulary.ts';
import { stageFor } from './classify.ts';
import { BLOCKED } from './genres.ts';
import {
  type ConcentrationLayer,
  type Layer,
  layersUnder,
  reachOf,
  type TermsLayer,
  type VectorsLayer,
  zeros,
} from './layers.ts';
import type { Palette } from './palette.ts';
import { addTerms, Reading } from './scores.ts';

/** Where in a document a term stood. Zones that only read a part another way count as that part. */
export type Place =
  'site' | 'path' | 'title' | 'snippet' | 'heading' | 'text' | 'link' | 'control' | 'markup';

export interface Evidence {
  /** The term as it was written, in lower case. */
  text: string;
  place: Place;
  /** How many words of the running text came before its first use. */
  position: number;
  /** How far it raised the genre's score above the mean of all genres, in log odds. */
  weight: number;
}

/** Shapes and counts move the score too, but are no terms that a reader could find. */
const PLACES: Partial<Record<ZoneName, Place>> = {
  site: 'site',
  path: 'path',
  title: 'title',
  titlePairs: 'title',
  snippet: 'snippet',
  snippetPairs: 'snippet',
  heading: 'heading',
  lead: 'text',
  openings: 'text',
  text: 'text',
  menu: 'link',
  linkText: 'link',
  linkTarget: 'markup',
  control: 'control',
  markup: 'markup',
  meta: 'markup',
};

const dot = (a: number[], b: number[]): number => a.reduce((sum, value, index) => sum + value * b[index], 0);

// Below, `worth` is what one unit of each of a layer's numbers does for the genre being explained.

function* termEvidence(
  layer: TermsLayer | VectorsLayer,
  worth: number[],
  reading: Reading,
): Generator<Evidence> {
  const term = { keys: new Int32Array(1), zones: new Uint8Array(1), values: new Float32Array(1) };
  const added = zeros(worth.length);
  for (const { keys, zones, values, traces } of reading.parts(reachOf(layer))) {
    for (const [index, { text, position }] of traces?.terms.entries() ?? []) {
      const place = PLACES[ZONE_NAMES[zones[index]]];
      if (!place) continue;
      [term.keys[0], term.zones[0], term.values[0]] = [keys[index], zones[index], values[index]];
      addTerms(layer, term, added.fill(0));
      yield { text, position, place, weight: dot(added, worth) };
    }
  }
}

/** What a vocabulary's concentration did is shared among its hits. */
function* concentrationEvidence(
  layer: ConcentrationLayer,
  worth: number[],
  reading: Reading,
): Generator<Evidence> {
  const part = reading.runningText(layer.reach);
  const effects = reading.scores(layer).map((measure, row) => measure * worth[row]);
  for (const [index, hits] of findHits(layer.vocabularies, part.sequence).entries()) {
    const weight = (effects[MEASURES * index] + effects[MEASURES * index + 1]) / hits.length;
    for (const position of hits) {
      const inTitle = part.keys.includes(zoneKey(Zone.title, part.sequence[position]));
      const place = part === reading.body ? 'text' : inTitle ? 'title' : 'snippet';
      yield { text: part.traces?.words[position] ?? '', place, position, weight };
    }
  }
}

function* evidenceIn(layer: Layer, worth: number[], reading: Reading): Generator<Evidence> {
  if (layer.kind === 'concentration') yield* concentrationEvidence(layer, worth, reading);
  else if (layer.kind !== 'mix') yield* termEvidence(layer, worth, reading);
  else {
    // Normalising cancels whatever moves all scores alike.
    const shift = layer.normalised ? worth.reduce((sum, value) => sum + value, 0) / worth.length : 0;
    const own = worth.map((value) => value - shift);
    for (const input of layer.inputs)
      yield* evidenceIn(
        input.layer,
        input.weights.map((row) => dot(row, own)),
        reading,
      );
  }
}

/** A genre's columns against the mean of all. */
function contrast(columns: string[], genre: string): number[] {
  const own = columns.filter((column) => column === genre).length;
  const all = columns.filter((column) => column !== BLOCKED).length;
  return columns.map((column) => (column === genre ? 1 / own : 0) - (column === BLOCKED ? 0 : 1 / all));
}

/** A lone letter is mostly what is left of "don't" or "it's". */
const READABLE = /\p{L}.*\p{L}|[\p{Lo}\p{Sc}?]|^i$/u;

const spaced = (text: string): string => ` ${text.replace(/[\s.'’-]+/g, ' ')} `;
const holds = (phrase: string, part: string): boolean => spaced(phrase).includes(spaced(part));

/**
 * The terms that spoke most for a genre, strongest first. A term in several places is listed at its
 * strongest, and of "cart" and "add to cart" only the stronger is.
 */
export function explain(palette: Palette, document: WebDocument, genre: string, most = 8): Evidence[] {
  const reading = new Reading(document, true);
  const { columns, scores } = stageFor(palette, reading);
  const byText = new Map<string, { strongest: Evidence; weight: number }>();
  for (const found of evidenceIn(scores, contrast(columns, genre), reading)) {
    if (found.weight === 0) continue;
    const text = found.text.trim();
    const { strongest = found, weight = 0 } = byText.get(text) ?? {};
    byText.set(text, {
      strongest: found.weight > strongest.weight ? found : strongest,
      weight: weight + found.weight,
    });
  }
  const ranked = [...byText]
    .map(([text, { strongest, weight }]) => ({ ...strongest, text, weight }))
    .filter(({ text, weight }) => weight > 0 && READABLE.test(text))
    .sort((a, b) => b.weight - a.weight);
  const listed: Evidence[] = [];
  for (const found of ranked) {
    if (listed.length === most) break;
    if (!listed.some(({ text }) => holds(text, found.text) || holds(found.text, text))) listed.push(found);
  }
  return listed;
}

/** A genre's core vocabulary: the palette's own before its base's, and that of pages before that of snippets. */
export function coreVocabulary({ page, snippet }: Palette, genre: string): CoreVocabulary | undefined {
  return layersUnder(page ? [snippet.scores, page.scores] : [snippet.scores])
    .flatMap((layer) => (layer.kind === 'concentration' ? layer.vocabularies : []))
    .findLast((vocabulary) => vocabulary.genre === genre);
}
