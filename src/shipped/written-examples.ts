import { readdirSync, readFileSync } from 'node:fs';
import { addressOf } from '../core/document/document.ts';
import type { Example } from '../core/training/example.ts';

const FOLDER = new URL('examples/', import.meta.url);

/** The tab-separated lines of the model-written files whose names start with `prefix`. */
export function writtenLines(prefix: string): string[][] {
  const files = readdirSync(FOLDER)
    .filter((name) => name.startsWith(prefix))
    .sort();
  return files.flatMap((name) =>
    readFileSync(new URL(name, FOLDER), 'utf8')
      .split('\n')
      .filter(Boolean)
      .map((line) => line.split('\t')),
  );
}

/** Search results, each a line of `genre[+also]`, address, title and perhaps a snippet. */
export function writtenExamples(): Example[] {
  return ['results', 'longtail', 'sites'].flatMap(writtenLines).map(([genres, url, title, snippet]) => {
    const [genre, ...also] = genres.split('+');
    return { genre, also, address: addressOf(url), title, snippet, auxiliary: true };
  });
}
