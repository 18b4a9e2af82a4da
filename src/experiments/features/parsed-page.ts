import { Parser } from 'htmlparser2';
import type { WebDocument } from '../../core/document/document.ts';
import { PAGE_LIMIT } from '../../core/document/page-terms.ts';
import { remembered } from '../remembered.ts';

/** What the rich models start from. */
export interface ParsedPage {
  /** The visible text, a line for each block. */
  text: string;
  /** In lower case. */
  words: string[];
  elements: Map<string, number>;
  linkTargets: string[];
  colours: number;
}

/** In characters: about as many words as the core reads. */
const TEXT_LIMIT = 100_000;
const UNSEEN = new Set(['script', 'style', 'svg']);
const BLOCK = /^(p|div|br|li|dt|dd|tr|td|th|h\d|pre|title|option|button|blockquote)$/;

export const wordsOf = (text: string): string[] => text.toLowerCase().match(/\p{L}+/gu) ?? [];

export function tallied<Item>(items: Iterable<Item>): Map<Item, number> {
  const counts = new Map<Item, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

/** The root tames the long tail of rates, which discriminant analysis takes to be normal. */
export const rate = (count: number | undefined, total: number): number =>
  Math.sqrt((count ?? 0) / Math.max(1, total));

/** Reads a page's HTML, or else its plain text, the usual way: a parser, then word splitting. */
export const parsedPage = remembered(({ html, text: plainText = '' }: WebDocument): ParsedPage => {
  const names: string[] = [];
  const linkTargets: string[] = [];
  let seen = html === undefined ? plainText : '';
  let colours = 0;
  let unseenDepth = 0;
  const passTag = (name: string, step: number): void => {
    if (UNSEEN.has(name)) unseenDepth += step;
    if (BLOCK.test(name)) seen += '\n';
    else if (name === 'a') seen += ' ';
  };
  new Parser({
    onopentag(name, { href, color, bgcolor, style }) {
      names.push(name);
      passTag(name, 1);
      if (name === 'a' && href) linkTargets.push(href);
      if (color || bgcolor || style?.includes('color')) colours++;
    },
    onclosetag: (name) => passTag(name, -1),
    ontext(run) {
      if (unseenDepth === 0) seen += run.replace(/\s+/g, ' ');
    },
  }).end(html?.slice(0, PAGE_LIMIT));
  const text = seen
    .replace(/\s{2,}/g, (gap) => (gap.includes('\n') ? '\n' : ' '))
    .trim()
    .slice(0, TEXT_LIMIT);
  return { text, words: wordsOf(text), elements: tallied(names), linkTargets, colours };
});
