import { join } from 'node:path';
import { isProbablyReaderable } from '@mozilla/readability';
import { Parser, Tokenizer, type TokenizerCallbacks } from 'htmlparser2';
import { parseHTML } from 'linkedom';
import { PAGE_LIMIT } from '../src/core/document/page-terms.ts';
import { wordsOf } from '../src/experiments/features/parsed-page.ts';
import { MODELS } from '../src/experiments/models.ts';
import { type CorpusExample, readCorpus } from '../src/tooling/corpus.ts';
import { builtLibrary } from './library/built.ts';
import { type BenchOptions, type Measurement, race } from './measure.ts';

type Page = CorpusExample & { html: string };

const OURS = 'GenreLens';
const TOKENIZER = 'bare Tokenizer';
const SLOW_PEER = { baseline: OURS, note: 'target: at least 10×' };
const ROUNDS = 3;
/** How well the part-of-speech model is trained has no bearing on its time. */
const TRAINING_PAGES = 50;

function ignore(): void {}

const NO_CALLBACKS: TokenizerCallbacks = {
  onattribdata: ignore,
  onattribend: ignore,
  onattribentity: ignore,
  onattribname: ignore,
  oncdata: ignore,
  onclosetag: ignore,
  oncomment: ignore,
  ondeclaration: ignore,
  onend: ignore,
  onopentagend: ignore,
  onopentagname: ignore,
  onprocessinginstruction: ignore,
  onselfclosingtag: ignore,
  ontext: ignore,
  ontextentity: ignore,
};

function tokenize({ html }: Page): void {
  const tokenizer = new Tokenizer({}, NO_CALLBACKS);
  tokenizer.write(html);
  tokenizer.end();
}

function splitWords({ html }: Page): string[] {
  const runs: string[] = [];
  let element = '';
  new Parser({
    onopentag: (name) => (element = name),
    onclosetag: () => (element = ''),
    ontext: (run) => element !== 'script' && element !== 'style' && runs.push(run),
  }).end(html);
  return wordsOf(runs.join(' '));
}

export default async function* ({ dataDir }: BenchOptions): AsyncGenerator<Measurement> {
  if (!dataDir) return;
  // GenreLens reads no further than this, so neither must its peers.
  const pages = readCorpus(join(dataDir, 'pages/test')).map(
    ({ id, url, address, genre, html = '' }): Page => ({
      id,
      url,
      address,
      genre,
      html: html.slice(0, PAGE_LIMIT),
    }),
  );
  const { classify, loadPalette } = await builtLibrary();
  const palette = await loadPalette();
  const byPartsOfSpeech = MODELS['Part of speech'](pages.slice(0, TRAINING_PAGES));

  const rivals: (Measurement & { read(page: Page): unknown })[] = [
    { name: TOKENIZER, read: tokenize },
    { name: OURS, read: (page) => classify(palette, page), baseline: TOKENIZER, note: 'target: at most 2×' },
    { name: 'Parser and word splitting', read: splitWords, baseline: OURS, note: 'target: at least 2×' },
    // A copy, since the experiments remember the features of each page.
    { name: 'part-of-speech model', read: (page) => byPartsOfSpeech({ ...page }), ...SLOW_PEER },
    {
      name: 'isProbablyReaderable on linkedom',
      read: ({ html }) => isProbablyReaderable(parseHTML(html).document),
      ...SLOW_PEER,
    },
  ];
  const times = race(
    rivals.map(({ read }) => read),
    pages,
    ROUNDS,
  );
  yield* rivals.map((rival, index) => ({ ...rival, ms: times[index], items: pages.length }));
}
