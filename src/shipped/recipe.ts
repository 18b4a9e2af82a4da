import { DEFAULT_GENRES } from '../core/model/genres.ts';
import type { Palette } from '../core/model/palette.ts';
import { trainPalette } from '../core/training/train.ts';
import type { Work } from '../core/work.ts';
import type { CorpusExample } from '../tooling/corpus.ts';
import { barePages, files, shortPages, walls } from './derived-examples.ts';
import { wordVectors } from './word-vectors.ts';
import { writtenExamples, writtenLines } from './written-examples.ts';

/** Terms for each stage. With the word vectors and the sample they fill the model's 4 MB. */
const BUDGET = { head: 104_000, page: 62_000 };

/** A spread of written results, which personal palettes use as "none of these". */
function sample(): Uint8Array {
  const lines = [
    ...writtenLines('results-en'),
    ...writtenLines('results').filter((_, index) => index % 64 === 0),
  ];
  const records = lines.map(([, url, title, snippet]) => JSON.stringify({ url, title, snippet }));
  return new TextEncoder().encode([...new Set(records)].join('\n'));
}

/** The default palette, from labelled search results and pages. */
export function* trainShipped(snippets: CorpusExample[], pages: CorpusExample[]): Work<Palette> {
  const results = snippets.map((example) => ({ ...example, group: example.query ?? undefined }));
  const sitePages = pages.map((example) => ({ ...example, group: example.site }));
  const pageLike =
    pages.length > 0
      ? [...sitePages, ...walls(results), ...barePages(sitePages), ...shortPages(results)]
      : [];
  const examples = [...results, ...writtenExamples(), ...files(results), ...pageLike];
  const palette = yield* trainPalette(examples, {
    genres: [...DEFAULT_GENRES],
    vectors: wordVectors(),
    budget: BUDGET,
    thorough: true,
  });
  return { ...palette, sample: sample() };
}
