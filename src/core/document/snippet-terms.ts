import { addAddressTerms } from './address-terms.ts';
import type { WebDocument } from './document.ts';
import { FeatureCollector, type Features } from './features.ts';
import { hashPair } from './hash.ts';
import { addSnippetShape, addTitleShape } from './shape-terms.ts';
import { WordReader } from './words.ts';
import { Zone } from './zones.ts';

const LONGEST_TITLE = 200;
const LONGEST_SNIPPET = 500;
/** More than the longest address, title and snippet can hold. */
const MOST_TERMS = 4096;
/** Stands before a text's first token and after its last, so that "How…" and "…?" are pairs too. */
const EDGE = 1;

const collector = new FeatureCollector(MOST_TERMS);
const reader = new WordReader();

function addText(text: string, wordZone: Zone, pairZone: Zone): void {
  let previous = EDGE;
  let previousStart = 0;
  for (reader.read(text); reader.next(); ) {
    const term = collector.addRunning(wordZone, reader);
    // With so few words their endings matter: "announced" is news where "announce" is not.
    if (reader.hash !== term) collector.add(wordZone, reader.hash, text, reader.start, reader.end);
    collector.add(pairZone, hashPair(previous, term), text, previousStart, reader.end);
    previous = term;
    previousStart = reader.start;
  }
  collector.add(pairZone, hashPair(previous, EDGE), text, previousStart, text.length);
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
    addTitleShape(collector, title);
  }
  if (snippet) {
    addText(snippet, Zone.snippet, Zone.snippetPairs);
    addSnippetShape(collector, snippet);
  }
  return collector.finish();
}
