import { addressOf, type WebDocument } from './document.ts';
import { FeatureCollector, type Features } from './features.ts';
import { ELEMENTS, elementIndex } from './html-elements.ts';
import { HtmlScanner } from './html-scanner.ts';
import { PageText } from './page-text.ts';
import { tokenize } from './quick-tokenizer.ts';
import { Zone } from './zones.ts';

/** How much of a page is read, in bytes from the network and in characters here. */
export const PAGE_LIMIT = 1 << 20;

export interface ScannedPage {
  /** The document as a result page would show it, with gaps filled from the page itself. */
  head: WebDocument;
  body: Features;
}

const SENTENCE = /[^.!?。\n]+[.!?。]*/g;

const collector = new FeatureCollector();

/** Counts become terms, two to each doubling, so that neighbouring counts share one. */
function addCount(name: string, count: number): void {
  const size = Math.log2(1 + count);
  collector.addWhole(Zone.layout, `${name} ~${2 ** Math.floor(size) - 1}`);
  if (count > 0) collector.addWhole(Zone.layout, `${name} ≈${4 ** Math.round(size / 2)}`);
}

function addLayout({ elementCounts }: HtmlScanner, { wordsByZone, proseWords }: PageText): void {
  ELEMENTS.forEach(({ name }, element) => {
    // Scripts and styles tell how a page was saved rather than what it is.
    if (elementCounts[element] > 0 && name !== 'script' && name !== 'style')
      addCount(`<${name}>`, elementCounts[element]);
  });
  const words = 1 + wordsByZone[Zone.text] + wordsByZone[Zone.linkText] + wordsByZone[Zone.heading];
  addCount('words', collector.wordCount);
  addCount('words of prose', proseWords);
  addCount('% prose', (100 * proseWords) / words);
  addCount('% links', (100 * wordsByZone[Zone.linkText]) / words);
  addCount('% headings', (100 * wordsByZone[Zone.heading]) / words);
  addCount('words a link', words / (1 + elementCounts[elementIndex('a')]));
}

/** Reads a document's HTML, or else its plain text, in one pass. */
export function scanPage(document: WebDocument, traced = false): ScannedPage {
  const { address, title, snippet, html, text: plainText = '' } = document;
  const text = new PageText(collector.begin(traced));
  if (html === undefined) {
    const composed = plainText.slice(0, PAGE_LIMIT).normalize();
    // With no tags to part it, each sentence is a run.
    for (const { index, 0: sentence } of composed.matchAll(SENTENCE))
      text.add(Zone.text, composed, index, index + sentence.length);
    collector.addWhole(Zone.layout, 'plain text');
    return { head: { address, title, snippet: snippet || text.summary }, body: collector.finish() };
  }
  const source = html.slice(0, PAGE_LIMIT);
  const scanner = new HtmlScanner(source, collector, text);
  tokenize(source, scanner);
  // A search result brings a title of its own, but only the page's says "Just a moment…".
  text.add(Zone.heading, scanner.title, 0, scanner.title.length);
  addLayout(scanner, text);
  const ownAddress = address.kind === 'unknown' && scanner.canonicalUrl.startsWith('http');
  return {
    head: {
      address: ownAddress ? addressOf(scanner.canonicalUrl) : address,
      title: title || scanner.title,
      snippet: snippet || scanner.description.trim() || text.summary,
    },
    body: collector.finish(),
  };
}
