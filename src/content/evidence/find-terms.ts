import { WordReader } from '../../core/document/words.ts';

/** The page must keep every range up to date as it changes, so more would slow it down. */
const MOST_RANGES = 5000;

const isRead = (element: HTMLElement): boolean =>
  !element.isContentEditable && !element.matches('script, style, noscript, textarea, select');

function* textNodes(root: Node): Generator<Text> {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT, (node) =>
    node instanceof Text || isRead(node as HTMLElement) ? NodeFilter.FILTER_ACCEPT : NodeFilter.FILTER_REJECT,
  );
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    if (node instanceof Text) yield node;
    else if (node instanceof Element && node.shadowRoot) yield* textNodes(node.shadowRoot);
  }
}

/** Where the words whose stems are among `terms` are laid out on the page. */
export function findTerms(terms: ReadonlySet<number>): Range[] {
  const ranges: Range[] = [];
  const reader = new WordReader();
  for (const node of textNodes(document.body)) {
    for (reader.read(node.data); reader.next(); ) {
      if (!reader.isWord || !terms.has(reader.term())) continue;
      const range = new Range();
      range.setStart(node, reader.start);
      range.setEnd(node, reader.end);
      if (range.getClientRects().length === 0) break;
      if (ranges.push(range) === MOST_RANGES) return ranges;
    }
  }
  return ranges;
}
