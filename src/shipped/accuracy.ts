// Prints the figures of docs/model.md: npm run accuracy -- DATA_DIR [snippets pages scratch personal]
import { readFileSync } from 'node:fs';
import { getDomain } from 'tldts';
import { type Address, UNKNOWN_ADDRESS } from '../core/document/document.ts';
import { PAGE_LIMIT } from '../core/document/page-terms.ts';
import type { Measures } from '../core/evaluation/measures.ts';
import { readPalette } from '../core/model/palette-file.ts';
import { type CorpusExample, readCorpus } from '../tooling/corpus.ts';
import {
  afterCorrections,
  fewShot,
  fromScratch,
  hostOnly,
  scored,
  withWcxbTypes,
} from './accuracy-studies.ts';
import { SHIPPED_MODEL } from './location.ts';
import { writtenExamples } from './written-examples.ts';

const [dataDir, ...asked] = process.argv.slice(2);
const shipped = readPalette(readFileSync(`public/${SHIPPED_MODEL}`));
const read = (name: string): CorpusExample[] => readCorpus(`${dataDir}/${name}`);

const siteOf = (address: Address): string | null =>
  address.kind === 'exact' ? getDomain(address.url) : null;

function print(...cells: (string | number | null)[]): void {
  console.log(`| ${cells.map((cell) => (typeof cell === 'number' ? cell.toFixed(3) : cell)).join(' | ')} |`);
}

function printMeasures(rows: Record<string, Measures>): void {
  print('', 'n', 'accuracy', 'macro-F1', 'marked sure', 'right when sure', 'calibration error');
  for (const [name, row] of Object.entries(rows))
    print(
      name,
      `${row.count}`,
      row.accuracy,
      row.macroF1,
      row.sureShare,
      row.sureAccuracy,
      row.calibrationError,
    );
}

function printGenres(...columns: Measures[]): void {
  for (const [index, { id, count }] of columns[0].genres.entries())
    print(id, `${count}`, ...columns.map(({ genres }) => genres[index].f1));
}

/** A rough test: English cannot go on for long without these words, or with letters beyond ASCII. */
function isEnglish({ title = '', snippet = '' }: CorpusExample): boolean {
  const text = `${title} ${snippet}`;
  return (
    /\b(the|and|of|to|for|with|is|your?|from)\b/i.test(text) ||
    !/(?![a-z])\p{L}|\b(und|der|les|des|para|del|que)\b/iu.test(text)
  );
}

const STUDIES: Record<string, () => void> = {
  snippets(): void {
    const results = read('snippets/test');
    const all = scored(shipped, results);
    const onNewSites = results.filter(({ newSite }) => newSite);
    const writtenSites = new Set(writtenExamples().map(({ address }) => siteOf(address)));
    printMeasures({
      all,
      'sites not in `snippets/train`': scored(shipped, onNewSites),
      'nor in the written examples': scored(
        shipped,
        onNewSites.filter(({ address }) => !writtenSites.has(siteOf(address))),
      ),
      English: scored(shipped, results.filter(isEnglish)),
      'other languages': scored(
        shipped,
        results.filter((result) => !isEnglish(result)),
      ),
      'host only': scored(shipped, results, hostOnly),
      'no address': scored(shipped, results, (result) => ({ ...result, address: UNKNOWN_ADDRESS })),
      'address and title': scored(shipped, results, ({ address, title }) => ({ address, title })),
    });
    printGenres(all);
  },
  pages(): void {
    const pages = read('pages/test');
    const knownSites = new Set(read('snippets/train').map(({ site }) => site));
    const [all, byHead] = [scored(shipped, pages), scored({ ...shipped, page: undefined }, pages)];
    printMeasures({
      all,
      'sites not in `snippets/train`': scored(
        shipped,
        pages.filter(({ site }) => !knownSites.has(site)),
      ),
      'snippet stage alone': byHead,
      [`first ${PAGE_LIMIT >> 12} kB only`]: scored(shipped, pages, (page) => ({
        ...page,
        html: page.html?.slice(0, PAGE_LIMIT >> 2),
      })),
    });
    printGenres(all, byHead);
  },
  scratch(): void {
    printMeasures({
      'KI-04, paper': fromScratch(read('ki04'), 'paper', 10, false),
      'KI-04, zones': fromScratch(read('ki04'), 'zones', 10, false),
      'WCXB, zones': fromScratch(
        withWcxbTypes([...read('pages/train'), ...read('pages/test')]),
        'zones',
        5,
        true,
      ),
    });
  },
  personal(): void {
    const printDraws = (name: string, pool: CorpusExample[], test?: CorpusExample[]): void =>
      print(name, ...[3, 5, 10, 20].map((count) => fewShot(shipped, pool, count, test)));
    printDraws('webkb', read('palettes/webkb'));
    printDraws('x-genre', read('palettes/x-genre'));
    // Some types have fewer than ten test pages, so the examples must come from elsewhere.
    printDraws('wcxb', withWcxbTypes(read('pages/train')), withWcxbTypes(read('pages/test')));
    for (const [name, { count, before, after }] of Object.entries(
      afterCorrections(shipped, read('snippets/test')),
    ))
      print(name, `${count}`, before, after);
  },
};

if (!dataDir || asked.some((name) => !(name in STUDIES))) {
  console.error(`Usage: npm run accuracy -- DATA_DIR [${Object.keys(STUDIES).join(' ')}]`);
  process.exit(2);
}
for (const name of asked.length > 0 ? asked : Object.keys(STUDIES)) {
  console.log(`\n${name}`);
  STUDIES[name]();
}
