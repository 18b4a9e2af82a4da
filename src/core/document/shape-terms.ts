import type { FeatureCollector } from './features.ts';
import { HASH_START, hashEnd, hashOf, hashPair, hashStep } from './hash.ts';
import { lookOf } from './words.ts';
import { Zone } from './zones.ts';

// How a title or a snippet looks, whatever it says and in any language.

const PARTS = hashOf('parts');
const WORDS = hashOf('words');
const CAPITALS = hashOf('capitals');
const GAPS = hashOf('gaps');
const COMMAS = hashOf('commas');
const SENTENCES = hashOf('sentences');

const [CAPITAL, SMALL, SPACE] = [...'Aa '].map((character) => character.charCodeAt(0));
const TITLE_DIVIDER = / [-–—|·:»]+ /;

/** The hash of a text's first `length` looks. "Aug 19, 2019 —" opens as "Aa 00, 0000 —", as other dates do. */
function opening(text: string, length: number): number {
  let hash = hashStep(HASH_START, length);
  for (let at = 0, taken = 0, last = 0; at < text.length && taken < length; at++) {
    const look = lookOf(text, at);
    if (look === last && (look === SMALL || look === CAPITAL)) continue;
    hash = hashStep(hash, look);
    last = look;
    taken++;
  }
  return hashEnd(hash);
}

function occurrences(text: string, sought: string): number {
  let count = 0;
  for (let at = text.indexOf(sought); at >= 0; at = text.indexOf(sought, at + sought.length)) count++;
  return count;
}

export function addTitleShape(terms: FeatureCollector, title: string): void {
  const parts = title.split(TITLE_DIVIDER);
  let [words, capitalised] = [0, 0];
  for (let at = 0; at < parts[0].length; at++) {
    if (at > 0 && title.charCodeAt(at - 1) !== SPACE) continue;
    words++;
    if (lookOf(title, at) === CAPITAL) capitalised++;
  }
  const thirds = Math.round((3 * capitalised) / words);
  terms.addUnwritten(Zone.titleShape, hashPair(PARTS, Math.min(parts.length, 4)));
  terms.addUnwritten(Zone.titleShape, hashPair(WORDS, Math.min(words, 12)));
  terms.addUnwritten(Zone.titleShape, hashPair(hashPair(CAPITALS, thirds), Math.min(words >> 1, 4)));
  terms.addUnwritten(Zone.titleShape, opening(title, 7));
  // The last part usually names the site.
  if (parts.length > 1) terms.addWhole(Zone.titleShape, parts[parts.length - 1].toLowerCase());
}

export function addSnippetShape(terms: FeatureCollector, snippet: string): void {
  const gaps = occurrences(snippet, '...') + occurrences(snippet, '…');
  terms.addUnwritten(Zone.snippetShape, opening(snippet, 4));
  terms.addUnwritten(Zone.snippetShape, opening(snippet, 9));
  terms.addUnwritten(Zone.snippetShape, hashPair(GAPS, Math.min(gaps, 3)));
  terms.addUnwritten(Zone.snippetShape, hashPair(COMMAS, Math.min((1 + occurrences(snippet, ',')) >> 1, 4)));
  terms.addUnwritten(Zone.snippetShape, hashPair(SENTENCES, Math.min(occurrences(snippet, '. '), 5)));
}
