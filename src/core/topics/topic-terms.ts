import { unescaped } from '../document/address-terms.ts';
import type { WebDocument } from '../document/document.ts';
import { WordReader } from '../document/words.ts';
import { isStopTerm } from './stop-words.ts';

const LONGEST_LINE = 300;
const LONGEST_TEXT = 20_000;
const TITLE_PARTS = /\s[-–—|·:»]+\s|[|｜]|(?<=\.[a-z]{2,3}):\s/;
/** Numbers and keys, whose runs of letters would pass for words. */
const IDENTIFIER = /\b[a-z]*\d[a-z\d]*\b/gi;

const reader = new WordReader();

/** The title without a part such as "– Wikipedia": a site's name tells of genre, and not of topic. */
function withoutSiteName(title: string, host: string): string {
  const parts = title.split(TITLE_PARTS);
  const letters = host.replaceAll('-', '');
  const labels = letters.split('.').filter(({ length }) => length > 3);
  const own = parts.filter((part, index) => {
    const name = part.toLowerCase().replace(/^the |[\s'’&-]/g, '');
    const isSignature =
      index > 0 && index === parts.length - 1 && labels.some((label) => name.includes(label));
    return !isSignature && !letters.includes(name);
  });
  return own.length > 0 ? own.join(' ') : title;
}

/** The wordiest segment, or the last of equals. The others, such as `wp-content`, show how a site is built. */
function slugOf(path: string): string {
  const segments = path
    .replace(/\.\w+$/, '')
    .replaceAll('_', ' ')
    .replace(IDENTIFIER, '')
    .split('/');
  const words = segments.map((segment) => segment.match(/\p{L}{2,}/gu) ?? []);
  return words.reduce((best, next) => (next.length >= best.length ? next : best)).join(' ');
}

function textOf({ address, title = '', snippet = '', text = '' }: WebDocument): string {
  const url = address.kind === 'exact' ? URL.parse(address.url) : null;
  const host = address.kind === 'host' ? address.host : (url?.hostname ?? '');
  const path = unescaped(url?.pathname.slice(0, LONGEST_LINE) ?? '');
  return [
    withoutSiteName(title.slice(0, LONGEST_LINE), host),
    snippet.slice(0, LONGEST_TEXT),
    text.slice(0, LONGEST_TEXT),
    slugOf(path),
  ].join(' ');
}

/** The stemmed words that may tell what a page is about. `onWord` hears how each is written. */
export function topicTerms(document: WebDocument, onWord?: (term: number, word: string) => void): number[] {
  const terms: number[] = [];
  for (reader.read(textOf(document)); reader.next(); ) {
    if (!reader.isWord || reader.end - reader.start < 2) continue;
    const term = reader.term();
    if (isStopTerm(term)) continue;
    terms.push(term);
    onWord?.(term, reader.text.slice(reader.start, reader.end));
  }
  return terms;
}
