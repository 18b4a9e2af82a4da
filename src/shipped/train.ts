import { writeFileSync } from 'node:fs';
import { writePalette } from '../core/model/palette-file.ts';
import { finish } from '../core/work.ts';
import { readCorpus } from '../tooling/corpus.ts';
import { SHIPPED_MODEL } from './location.ts';
import { trainShipped } from './recipe.ts';

const dataDir = process.argv[2];
if (!dataDir) {
  console.error('Usage: npm run train -- DATA_DIR\nDATA_DIR holds snippets/train* and pages/train*.');
  process.exit(2);
}

const snippets = readCorpus(`${dataDir}/snippets/train`);
const pages = readCorpus(`${dataDir}/pages/train`);
const file = writePalette(finish(trainShipped(snippets, pages)));
writeFileSync(`public/${SHIPPED_MODEL}`, file);
console.log(`Wrote public/${SHIPPED_MODEL}: ${file.length} bytes.`);
