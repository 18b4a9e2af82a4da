import { hasBody, type WebDocument } from '../document/document.ts';
import type { Features } from '../document/features.ts';
import { scanPage } from '../document/page-terms.ts';
import { snippetFeatures } from '../document/snippet-terms.ts';
import { ZONE_NAMES, type ZoneName } from '../document/zones.ts';
import { type CoreVocabulary, concentrations, findHits, MEASURES } from '../vocabulary/core-vocabulary.ts';
import { BLOCKED } from './genres.ts';
import type { Palette, Stage } from './palette.ts';
import { addRow, findRow } from './term-table.ts';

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
  text: 'text',
  menu: 'link',
  linkText: 'link',
  linkTarget: 'markup',
  control: 'control',
  markup: 'markup',
  meta: 'markup',
};

/** What a row of weights does for a genre, beyond what it does for the average one. */
function lead(stage: Stage, genre: string, weights: ArrayLike<number>): number {
  const row = Array.from(weights);
  const mean = (values: number[]): number =>
    values.reduce((sum, value) => sum + value, 0) / values.length || 0;
  return (
    mean(row.filter((_, column) => stage.columns[column] === genre)) -
    mean(row.filter((_, column) => stage.columns[column] !== BLOCKED))
  );
}

function* termEvidence(
  stage: Stage,
  genre: string,
  { keys, zones, values, traces }: Features,
  share: number,
): Generator<Evidence> {
  for (let i = 0; traces && i < keys.length; i++) {
    const place = PLACES[ZONE_NAMES[zones[i]]];
    const row = findRow(stage.terms, keys[i]);
    if (!place || row < 0) continue;
    const weights = new Float64Array(stage.columns.length);
    addRow(stage.terms, row, share * values[i], weights);
    yield { ...traces.terms[i], place, weight: lead(stage, genre, weights) };
  }
}

/** What a vocabulary's concentration did is shared among its hits. */
function* concentrationEvidence(
  stage: Stage,
  genre: string,
  { sequence, traces }: Features,
  share: number,
  place: Place,
): Generator<Evidence> {
  const effects = concentrations(stage.vocabularies, sequence).map(
    (measure, row) => share * measure * lead(stage, genre, stage.concentration[row]),
  );
  for (const [index, hits] of findHits(stage.vocabularies, sequence).entries()) {
    const weight = (effects[MEASURES * index] + effects[MEASURES * index + 1]) / hits.length;
    for (const position of hits) if (traces) yield { text: traces.words[position], place, position, weight };
  }
}

function* allEvidence({ snippet, page }: Palette, document: WebDocument, genre: string): Generator<Evidence> {
  const scanned = hasBody(document) ? scanPage(document, true) : undefined;
  const head = snippetFeatures(scanned?.head ?? document, true);
  const carry = scanned && page ? page.carry : 1;
  yield* termEvidence(snippet, genre, head, carry);
  if (scanned && page) {
    yield* termEvidence(page, genre, head, 1);
    yield* termEvidence(page, genre, scanned.body, 1);
    yield* concentrationEvidence(page, genre, scanned.body, 1, 'text');
  }
  yield* concentrationEvidence(
    snippet,
    genre,
    head,
    carry,
    (scanned?.head ?? document).snippet ? 'snippet' : 'title',
  );
}

/** The terms that spoke most for a genre, strongest first. A term in several places is listed at its strongest. */
export function explain(palette: Palette, document: WebDocument, genre: string, most = 8): Evidence[] {
  const byText = new Map<string, Evidence & { strongest: number }>();
  for (const found of allEvidence(palette, document, genre)) {
    const text = found.text.trim();
    const known = byText.get(text);
    const weight = found.weight + (known?.weight ?? 0);
    byText.set(
      text,
      known && known.strongest >= found.weight
        ? { ...known, weight }
        : { ...found, text, weight, strongest: found.weight },
    );
  }
  return [...byText.values()]
    .filter(({ text, weight }) => weight > 0 && /[\p{L}\p{Sc}?]/u.test(text))
    .sort((a, b) => b.weight - a.weight)
    .slice(0, most)
    .map(({ text, place, position, weight }) => ({ text, place, position, weight }));
}

/** A genre's core vocabulary: that of whole pages where the palette has one. */
export function coreVocabulary({ page, snippet }: Palette, genre: string): CoreVocabulary | undefined {
  return [...(page?.vocabularies ?? []), ...snippet.vocabularies].find(
    (vocabulary) => vocabulary.genre === genre,
  );
}
