import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isProbablyReaderable } from '@mozilla/readability';
import { Parser, Tokenizer, type TokenizerCallbacks } from 'htmlparser2';
import { parseHTML } from 'linkedom';
import { PAGE_LIMIT } from '../src/core/document/page-terms.ts';
import { classify } from '../src/core/model/classify.ts';
import { readPalette } from '../src/core/model/palette-file.ts';
import type { Example } from '../src/core/training/example.ts';
import { wordsOf } from '../src/experiments/features/parsed-page.ts';
import { MODELS } from '../src/experiments/models.ts';
import { SHIPPED_MODEL } from '../src/shipped/location.ts';
import { readCorpus } from '../src/tooling/corpus.ts';
import { type BenchOptions, type Measurement, measure } from './measure.ts';

type Page = Example & { html: string };

const OURS = 'GenreLens';
const TOKENIZER = 'bare Tokenizer';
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
    ({ address, genre, html = '' }): Page => ({ address, genre, html: html.slice(0, PAGE_LIMIT) }),
  );
  const palette = readPalette(readFileSync(join(import.meta.dirname, '../public', SHIPPED_MODEL)));
  const byPartsOfSpeech = MODELS['Part of speech'](pages.slice(0, TRAINING_PAGES));

  const timed = async (name: string, read: (page: Page) => unknown, runs: number): Promise<Measurement> => {
    // Copies, since the experiments remember the features of each page.
    const cost = await measure(() => {
      for (const page of pages) read({ ...page });
    }, runs);
    return { name, items: pages.length, ...cost };
  };

  yield await timed(TOKENIZER, tokenize, 5);
  const ours = await timed(OURS, (page) => classify(palette, page), 5);
  yield { ...ours, baseline: TOKENIZER, note: 'target: at most 2×' };
  const parser = await timed('Parser and word splitting', splitWords, 3);
  yield { ...parser, baseline: OURS, note: 'target: at least 2×' };
  const slowPeers = {
    'part-of-speech model': byPartsOfSpeech,
    'isProbablyReaderable on linkedom': ({ html }: Page) => isProbablyReaderable(parseHTML(html).document),
  };
  for (const [name, read] of Object.entries(slowPeers))
    yield { ...(await timed(name, read, 1)), baseline: OURS, note: 'target: at least 10×' };
}
