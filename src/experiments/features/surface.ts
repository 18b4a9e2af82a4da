// The features of the 2008 paper's section 3.1 that need only counting.
import type { WebDocument } from '../../core/document/document.ts';
import { sumOf } from '../../core/topics/space.ts';
import { remembered } from '../remembered.ts';
import { parsedPage, rate, tallied } from './parsed-page.ts';

const ELEMENT_GROUPS = [
  'img figure',
  'caption figcaption',
  'table',
  'tr',
  'p',
  'br',
  'h1 h2 h3 h4 h5 h6',
  'ul ol dl',
  'li dt',
  'form',
  'input select textarea button',
  'b strong',
  'i em',
  'pre code',
  'blockquote',
  'hr',
  'font span',
  'div',
].map((names) => names.split(' '));

const LINK_KINDS = ['anchor', 'internal', 'external', 'mail', 'other'] as const;

export function linkKind(target: string, host: string | undefined): (typeof LINK_KINDS)[number] {
  if (target.startsWith('#')) return 'anchor';
  const url = URL.parse(target, `https://${host ?? 'unknown.invalid'}`);
  if (url?.protocol === 'mailto:') return 'mail';
  if (!url?.protocol.startsWith('http')) return 'other';
  return url.hostname === (host ?? 'unknown.invalid') ? 'internal' : 'external';
}

/** Elements, colours and links by the word, and the share of each kind of link. */
export const presentation = remembered((page: WebDocument): number[] => {
  const { elements, linkTargets, colours, words } = parsedPage(page);
  const host = page.address.kind === 'exact' ? URL.parse(page.address.url)?.hostname : undefined;
  const links = tallied(linkTargets.map((target) => linkKind(target, host)));
  const counts = ELEMENT_GROUPS.map((names) => sumOf(names.map((name) => elements.get(name) ?? 0)));
  return [
    ...[...counts, colours, linkTargets.length].map((count) => rate(count, words.length)),
    ...LINK_KINDS.map((kind) => rate(links.get(kind), linkTargets.length)),
  ];
});

const CUES = [
  /\?/g,
  /!/g,
  /\.(?!\S)/g,
  /,/g,
  /:/g,
  /;/g,
  /\(/g,
  /["“”]/g,
  /[-–—]/g,
  /\d+/g,
  /\n/g,
  /\b[A-Z][a-z]/g,
  /\b[A-Z]{2}/g,
];

/** Length, mean word length, and the delimiters, numerals, paragraphs and capitals by the word. */
export const textStatistics = remembered((page: WebDocument): number[] => {
  const { text, words } = parsedPage(page);
  return [
    Math.log1p(words.length),
    sumOf(words.map(({ length }) => length)) / Math.max(1, words.length),
    ...CUES.map((cue) => rate(text.match(cue)?.length, words.length)),
  ];
});
