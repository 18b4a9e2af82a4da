import { mkdirSync, writeFileSync } from 'node:fs';
import { addressOf } from '../core/document/document.ts';
import { DEFAULT_GENRES } from '../core/model/genres.ts';
import { writePalette } from '../core/model/palette-file.ts';
import { trainPalette } from '../core/training/train.ts';
import { finish } from '../core/work.ts';
import { readCorpus } from '../tooling/corpus.ts';
import { SHIPPED_MODEL } from './location.ts';

const data = process.argv[2];
const snippets = readCorpus(`${data}/snippets/train`);
const hostOnly = snippets.map((example) => ({ ...example, address: addressOf(example.url, true) }));
const palette = finish(trainPalette([...snippets, ...hostOnly, ...readCorpus(`${data}/pages/train`)]));
mkdirSync('public/model', { recursive: true });
writeFileSync(`public/${SHIPPED_MODEL}`, writePalette({ ...palette, genres: [...DEFAULT_GENRES] }));
