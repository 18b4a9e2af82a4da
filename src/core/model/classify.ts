import type { WebDocument } from '../document/document.ts';
import { BLOCKED } from './genres.ts';
import { NONE, type Palette, type Stage } from './palette.ts';
import { Reading, softmax } from './scores.ts';
import type { Verdict } from './verdict.ts';

/** Below even odds, since the genres share the rest among them. */
const BLOCKED_FROM = 0.4;

/** The probability of each name among a stage's columns, for a page that is not blocked. */
function probabilities({ columns, scores }: Stage, reading: Reading): Map<string, number> {
  const shares = softmax(
    reading.scores(scores).map((score, column) => (columns[column] === BLOCKED ? -Infinity : score)),
  );
  const byName = new Map<string, number>();
  for (let column = 0; column < columns.length; column++)
    byName.set(columns[column], (byName.get(columns[column]) ?? 0) + shares[column]);
  return byName;
}

function beatsNone(shares: Map<string, number>): boolean {
  const none = shares.get(NONE);
  return none === undefined || [...shares.values()].some((share) => share > none);
}

function isBlocked({ columns, scores }: Stage, reading: Reading): boolean {
  const wordless = reading.body?.sequence.length === 0;
  return wordless || softmax(reading.scores(scores))[columns.indexOf(BLOCKED)] > BLOCKED_FROM;
}

/** The stage that judges a reading. */
export const stageFor = ({ snippet, page }: Palette, reading: Reading): Stage =>
  (reading.body && page) || snippet;

/** The genres of a search result, a bookmark, a page or a text. */
export function classify(palette: Palette, document: WebDocument): Verdict {
  const reading = new Reading(document);
  if (document.html !== undefined && palette.guard && isBlocked(palette.guard, reading)) {
    // A wall's own title and text say nothing of the page behind it.
    return { ...classify(palette, { ...document, html: undefined, text: undefined }), blocked: true };
  }
  const stage = stageFor(palette, reading);
  const shares = probabilities(stage, reading);
  const genres = palette.genres.map(({ id }) => ({ id, p: shares.get(id) ?? 0 })).sort((a, b) => b.p - a.p);
  // A personal palette has seen other genres only as snippets, so that stage says whether a page fits.
  const fits = beatsNone(
    stage === palette.snippet || shares.has(NONE) ? shares : probabilities(palette.snippet, reading),
  );
  return { genres, sure: fits && genres[0].p >= stage.sureFrom, fits, blocked: false };
}
