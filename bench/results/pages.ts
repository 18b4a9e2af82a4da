import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { googlePage, type SampleResult } from '../../test/support/result-pages.ts';

export interface BenchPage {
  name: string;
  url: string;
  html: string;
}

/** Addresses of several genres, so that the tags do not all look alike. */
const SITES = [
  'https://kettles.example/guides/kettle-',
  'https://www.reddit.com/r/tea/comments/',
  'https://en.wikipedia.org/wiki/Kettle_',
  'https://www.amazon.com/dp/B00',
  'https://www.youtube.com/watch?v=',
];

export const sampleResults = (count: number, seed = 0): SampleResult[] =>
  Array.from({ length: count }, (_, index) => ({
    url: `${SITES[index % SITES.length]}${seed}-${index}`,
    title: `How to descale kettle ${seed}-${index}`,
    snippet: `Fill it with water and vinegar, boil it, and rinse it ${seed + index} times before you use it again.`,
  }));

export const samplePages = (count: number): BenchPage[] =>
  Array.from({ length: 7 }, (_, seed) => ({
    name: `${count} results`,
    url: `https://www.google.com/search?q=${count}+${seed}`,
    html: googlePage(sampleResults(count, seed)),
  }));

/** The saved pages that have results, of every engine. */
export function savedPages(dataDir: string): BenchPage[] {
  const folder = join(dataDir, 'serps');
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.json'))
    .sort()
    .flatMap((file) => {
      const name = file.slice(0, -'.json'.length);
      const { url, results } = JSON.parse(readFileSync(join(folder, file), 'utf8'));
      const html = gunzipSync(readFileSync(join(folder, `${name}.html.gz`))).toString();
      // Two pages may be of one query.
      return results.length > 0 ? { name, url: `${url}&saved=${encodeURIComponent(name)}`, html } : [];
    });
}

const STYLE = /<style\b.*?<\/style>/gs;

/** A saved page with its styles up front. Where they come last, it jumps by itself, and differently each time. */
export const steadied = ({ name, url, html }: BenchPage): BenchPage => ({
  name,
  url: `${url}&steadied`,
  html: html.replace(STYLE, '').replace('</head>', (end) => (html.match(STYLE)?.join('') ?? '') + end),
});
