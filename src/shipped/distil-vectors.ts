import { writeFileSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { EigenvalueDecomposition, Matrix } from 'ml-matrix';
import { hashOf } from '../core/document/hash.ts';
import { termsOf } from '../core/document/words.ts';
import { layersUnder } from '../core/model/layers.ts';
import { Reading } from '../core/model/scores.ts';
import { packTable, type TermTable } from '../core/model/term-table.ts';
import type { Example } from '../core/training/example.ts';
import { trainPalette } from '../core/training/train.ts';
import { finish } from '../core/work.ts';
import { readCorpus } from '../tooling/corpus.ts';
import { DIMENSIONS, VECTORS_FILE } from './word-vectors.ts';
import { writtenExamples } from './written-examples.ts';

// Boils a public set of word vectors down to a table that fits the model and suits genres.

const ROWS = 60_000;
/** The commonest words, which stand for the language as a whole. */
const COMMON = 30_000;
/** Words more common than this rank say less, the more common they are. */
const FULL_WEIGHT_RANK = 1000;

/** The words of some documents, those that most of them use first. */
function wordsByUse(documents: Example[]): string[] {
  const uses = new Map<string, number>();
  for (const document of documents) {
    const words = new Reading(document, true).runningText('page').traces?.words;
    for (const word of new Set(words)) uses.set(word, (uses.get(word) ?? 0) + 1);
  }
  return [...uses].sort(([, a], [, b]) => b - a).map(([word]) => word);
}

/** Reads the lines of the wanted words from a file with a word and its numbers on each. */
async function readVectors(path: string, wanted: Set<string>): Promise<Map<string, number[]>> {
  const vectors = new Map<string, number[]>();
  for await (const line of (await open(path)).readLines()) {
    const word = line.slice(0, line.indexOf(' '));
    if (wanted.has(word)) vectors.set(word, line.trimEnd().split(' ').slice(1).map(Number));
  }
  return vectors;
}

/** Centred vectors of one length, but for those of the commonest words. */
function evened(vectors: number[][]): Matrix {
  const points = new Matrix(
    vectors.map((vector) =>
      Matrix.rowVector(vector)
        .div(Math.hypot(...vector))
        .getRow(0),
    ),
  );
  points.center('column');
  for (let rank = 0; rank < points.rows; rank++) {
    const weight = Math.min(1, Math.log(2 + rank) / Math.log(FULL_WEIGHT_RANK));
    points.mulRow(rank, weight / Math.hypot(...points.getRow(rank)));
  }
  return points;
}

/**
 * A stem gets the vector of its commonest word. A snippet counts a word's written form beside its stem,
 * so any other form gets what it adds to that.
 */
function rowsByTerm(words: string[], points: Matrix): Map<number, number[]> {
  const rows = new Map<number, number[]>();
  for (const [rank, word] of words.entries()) {
    const [stem] = termsOf(word);
    const [own, stemRow] = [points.getRow(rank), rows.get(stem)];
    if (!stemRow) rows.set(stem, own);
    else if (!rows.has(hashOf(word)))
      rows.set(
        hashOf(word),
        own.map((value, axis) => value - stemRow[axis]),
      );
    if (rows.size === ROWS) break;
  }
  return rows;
}

const tableOf = (terms: number[], rows: Matrix): TermTable =>
  packTable(terms, Float32Array.from(rows.to1DArray()), rows.columns);

/** The directions that a learner leans on, one in each row. It sees only written examples, never measured ones. */
function tellingDirections(vectors: TermTable): Matrix {
  const { snippet } = finish(trainPalette(writtenExamples(), { vectors }));
  return new Matrix(
    layersUnder([snippet.scores])
      .flatMap((layer) => (layer.kind === 'mix' ? layer.inputs : []))
      .flatMap(({ layer, weights }) =>
        layer.kind === 'vectors' ? new Matrix(weights).transpose().to2DArray() : [],
      ),
  );
}

function spreadOf(points: Matrix): Matrix {
  const spread = points.transpose().mmul(points);
  return spread.div(spread.trace());
}

const [dataDir, source] = process.argv.slice(2);
if (!source) {
  console.error(
    'Usage: npm run vectors -- DATA_DIR VECTORS_FILE\ndocs/model.md says how to get the vectors.',
  );
  process.exit(2);
}

const documents = ['pages/train', 'snippets/train'].flatMap((name) => readCorpus(`${dataDir}/${name}`));
const used = wordsByUse([...documents, ...writtenExamples()]);
const known = await readVectors(source, new Set(used));
const words = used.filter((word) => known.has(word));
const rows = rowsByTerm(words, evened(words.flatMap((word) => [known.get(word) ?? []])));
const [terms, points] = [[...rows.keys()], new Matrix([...rows.values()])];

// The shipped genres need the telling directions, and personal palettes those in which words differ most.
const spread = spreadOf(tellingDirections(tableOf(terms, points))).add(
  spreadOf(points.subMatrix(0, COMMON - 1, 0, points.columns - 1)),
);
const axes = new EigenvalueDecomposition(spread, { assumeSymmetric: true }).eigenvectorMatrix;
const main = axes.subMatrix(0, axes.rows - 1, axes.columns - DIMENSIONS, axes.columns - 1);
writeFileSync(VECTORS_FILE, tableOf(terms, points.mmul(main)).words);
console.log(`Wrote ${terms.length} vectors.`);
