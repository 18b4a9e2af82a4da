import { addAddressTerms } from './address-terms.ts';
import type { WebDocument } from './document.ts';
import { FeatureCollector, type Features } from './features.ts';
import { hashPair } from './hash.ts';
import { WordReader } from './words.ts';
import { Zone } from './zones.ts';

const LONGEST_TITLE = 200;
const LONGEST_SNIPPET = 500;
/** Stands before a text's first token and after its last, so that "How…" and "…?" are pairs too. */
const EDGE = 1;

const collector = new FeatureCollector();
const reader = new WordReader();

function addText(text: string, wordZone: Zone, pairZone: Zone): void {
  let previous = EDGE;
  let previousStart = 0;
  for (reader.read(text); reader.next(); ) {
    const term = collector.addRunning(wordZone, reader);
    collector.add(pairZone, hashPair(previous, term), text, previousStart, reader.end);
    previous = term;
    previousStart = reader.start;
  }
  collector.add(pairZone, hashPair(previous, EDGE), text, previousStart, text.length);
}

/** "Aug 19, 2019 —" becomes "Aa 00, 0000 —": the look of a date, a name or a price in any language. */
function shapeOf(text: string): string {
  return text
    .replace(/\p{Ll}+|\p{Lo}+/gu, 'a')
    .replace(/\p{Lu}+/gu, 'A')
    .replace(/\d/g, '0');
}

function addTitleShape(title: string): void {
  const parts = title.split(/ [-–—|·:»]+ /);
  const words = parts[0].split(' ');
  const capitalised = words.filter((word) => word.charAt(0) !== word.charAt(0).toLowerCase()).length;
  collector.addWhole(Zone.titleShape, `${Math.min(parts.length, 4)} parts`);
  collector.addWhole(Zone.titleShape, `${Math.min(words.length, 12)} words`);
  collector.addWhole(
    Zone.titleShape,
    `${Math.round((3 * capitalised) / words.length)}/3 capitals in ${Math.min(words.length >> 1, 4)}`,
  );
  collector.addWhole(Zone.titleShape, `${shapeOf(title.slice(0, 24)).slice(0, 7)}…`);
  if (parts.length > 1) collector.addWhole(Zone.titleShape, `– ${parts[parts.length - 1].toLowerCase()}`);
}

function addSnippetShape(snippet: string): void {
  const opening = shapeOf(snippet.slice(0, 32));
  collector.addWhole(Zone.snippetShape, `${opening.slice(0, 4)}…`);
  collector.addWhole(Zone.snippetShape, `${opening.slice(0, 9)}…`);
  collector.addWhole(Zone.snippetShape, `${Math.min(snippet.split(/\.\.\.|…/).length - 1, 3)} gaps`);
  collector.addWhole(Zone.snippetShape, `${Math.min(snippet.split(',').length >> 1, 4)} comma pairs`);
  collector.addWhole(Zone.snippetShape, `${Math.min(snippet.split('. ').length, 6)} sentences`);
}

const FILE_TYPES = Object.entries({
  media: /^(audio|video|image)\//,
  document: /pdf|postscript|msword|officedocument|opendocument|epub|rtf/,
  package:
    /zip|tar\b|rar\b|compressed|archive|package|executable|msdownload|diskimage|x-(msi|rpm|xz|iso)|^font\//,
});

function addFileType(mimeType: string): void {
  const kind = FILE_TYPES.find(([, pattern]) => pattern.test(mimeType));
  if (kind) collector.addWhole(Zone.fileType, kind[0]);
}

const tidy = (text: string | undefined, longest: number): string =>
  text
    ?.slice(0, 4 * longest)
    .replace(/\s\s+|[^\S ]/g, ' ')
    .normalize()
    .trim()
    .slice(0, longest) ?? '';

/** The features of what a result page or a bookmark shows: address, title and snippet. */
export function snippetFeatures(document: WebDocument, traced = false): Features {
  const title = tidy(document.title, LONGEST_TITLE);
  const snippet = tidy(document.snippet, LONGEST_SNIPPET);
  collector.begin(traced);
  // Lets a model keep other priors for each mix of missing fields.
  collector.addWhole(Zone.known, `${document.address.kind}${title && ' title'}${snippet && ' snippet'}`);
  addAddressTerms(collector, document.address);
  if (document.type) addFileType(document.type);
  if (title) {
    addText(title, Zone.title, Zone.titlePairs);
    addTitleShape(title);
  }
  if (snippet) {
    addText(snippet, Zone.snippet, Zone.snippetPairs);
    addSnippetShape(snippet);
  }
  return collector.finish();
}
