import type { Address } from './document.ts';
import type { FeatureCollector } from './features.ts';
import { HASH_START, hashEnd, hashOf, hashStep } from './hash.ts';
import { WordReader } from './words.ts';
import { Zone } from './zones.ts';

const LONGEST_PATH = 300;
const reader = new WordReader();

/** Every run of `shortest` to `longest` characters. A longer one carries on the hash of the shorter. */
function addGrams(
  terms: FeatureCollector,
  zone: Zone,
  text: string,
  shortest: number,
  longest: number,
): void {
  for (let start = 0; start + shortest <= text.length; start++) {
    let hash = HASH_START;
    for (let end = start + 1; end <= start + longest && end <= text.length; end++) {
      hash = hashStep(hash, text.charCodeAt(end - 1));
      if (end >= start + shortest) terms.addUnwritten(zone, hashEnd(hash));
    }
  }
}

function addWords(terms: FeatureCollector, zone: Zone, text: string): void {
  for (reader.read(text); reader.next(); ) terms.add(zone, reader.term(), text, reader.start, reader.end);
}

/** The host, each domain above it, and its labels: `forum.example.co.uk` says "forum" and "co.uk" too. */
function addHost(terms: FeatureCollector, host: string): void {
  let start = 0;
  for (let dot = host.indexOf('.'); dot >= 0; dot = host.indexOf('.', start)) {
    terms.add(Zone.site, hashOf(host, start), host, start, host.length);
    terms.add(Zone.site, hashOf(host, start, dot), host, start, dot);
    start = dot + 1;
  }
  terms.addWhole(Zone.site, `.${host.slice(start)}`);
  addGrams(terms, Zone.hostGrams, `.${host.slice(0, start)}`, 3, 5);
}

/** What a path segment looks like: a number, an id, a word, or a slug of few or many words. */
function segmentShape(segment: string): string {
  const name = segment.replace(/\.[a-z]{2,5}$/, '');
  if (/^\d+$/.test(name)) return /^(19|20)\d\d$/.test(name) ? 'year' : '#'.repeat(Math.min(name.length, 6));
  const parts = name.split(/[-_+ ]/).length;
  const digits = /\d{4}/.test(name) ? '####' : /\d/.test(name) ? '#' : '';
  if (parts === 1) return `word${digits}`;
  return `${parts <= 3 ? 'short' : parts <= 6 ? 'medium' : 'long'}${name.includes('_') ? '_' : '-'}slug${digits}`;
}

function addPath(terms: FeatureCollector, host: string, path: string, query: string): void {
  addWords(terms, Zone.path, path);
  addGrams(terms, Zone.pathGrams, path.replace(/\d/g, '0'), 4, 4);
  const segments = path.split('/').filter(Boolean);
  const shapes = segments.map(segmentShape);
  terms.addWhole(
    Zone.site,
    `${host}/${segments.length > 1 || shapes[0] === 'word' ? segments[0] : (shapes[0] ?? '')}`,
  );
  terms.addWhole(Zone.pathShape, `/${shapes.join('/')}`);
  terms.addWhole(Zone.pathShape, `depth ${Math.min(segments.length, 6)}`);
  terms.addWhole(Zone.pathShape, `…/${shapes.at(-1) ?? ''}`);
  terms.addWhole(Zone.pathShape, `ends ${/\.[a-z]{2,5}$|\/$/.exec(path)?.[0] ?? ''}`);
  segments.forEach((segment, depth) => {
    if (shapes[depth] === 'word' || shapes[depth] === 'short-slug')
      terms.addWhole(Zone.pathShape, depth === segments.length - 1 ? `/${segment}$` : `/${segment}/`);
  });
  for (const [, name] of query.matchAll(/[?&]([a-z]+)=/g))
    if (name !== 'srsltid') terms.addWhole(Zone.pathShape, `?${name}=`);
}

const bareHost = (host: string): string => host.toLowerCase().replace(/^(www\d?|m)\.(?=.*\.)/, '');

/** Percent escapes hide the words of most non-English paths. Stray `%` signs stay as they are. */
export const unescaped = (path: string): string =>
  path.includes('%') ? (new URLSearchParams(`p=${path.replaceAll('&', '%26')}`).get('p') ?? path) : path;

export function addAddressTerms(terms: FeatureCollector, address: Address): void {
  if (address.kind === 'unknown') {
    // "Reddit · r/cooking" names the site as its host would.
    const name = address.siteName?.split('·')[0].toLowerCase().replace(/\s/g, '');
    if (name) addHost(terms, bareHost(name.includes('.') ? name : `${name}.com`).slice(0, LONGEST_PATH));
  } else if (address.kind === 'host') {
    addHost(terms, bareHost(address.host).slice(0, LONGEST_PATH));
    if (address.trail) addWords(terms, Zone.path, address.trail.slice(0, LONGEST_PATH).replaceAll('›', ' '));
  } else {
    const url = URL.parse(address.url);
    if (!url) return;
    const host = bareHost(url.hostname).slice(0, LONGEST_PATH);
    addHost(terms, host);
    addPath(
      terms,
      host,
      unescaped(url.pathname.slice(0, LONGEST_PATH)).toLowerCase(),
      url.search.slice(0, LONGEST_PATH).toLowerCase(),
    );
  }
}
