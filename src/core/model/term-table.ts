import { MAX_TERMS } from '../document/features.ts';

/**
 * A row of weights for each term of a vocabulary, as a file holds it. Scoring waits for memory more than
 * it computes, so a row lies in one piece: its key, then four bits for each weight, then a byte for their unit.
 */
export interface TermTable {
  /** Row after row, by rising key. */
  words: Int32Array;
  width: number;
}

const WEIGHTS_A_WORD = 8;
const LARGEST_WEIGHT = 7;

/** How many words a row takes. */
export const strideOf = (width: number): number => 1 + Math.ceil((width + 2) / WEIGHTS_A_WORD);

const UNITS_A_DOUBLING = 8;
const SMALLEST_UNIT = 2 ** -20;
const UNITS = Float64Array.from({ length: 256 }, (_, code) => SMALLEST_UNIT * 2 ** (code / UNITS_A_DOUBLING));

function packRow(words: Int32Array, start: number, weights: Float32Array): void {
  const largest = weights.reduce((most, weight) => Math.max(most, Math.abs(weight)), 0);
  const unit = Math.max(SMALLEST_UNIT, largest / LARGEST_WEIGHT);
  const code = Math.min(UNITS.length - 1, Math.ceil(UNITS_A_DOUBLING * Math.log2(unit / SMALLEST_UNIT)));
  words[start + strideOf(weights.length) - 1] = code << 24;
  for (let column = 0; column < weights.length; column++) {
    const bits = Math.round(weights[column] / UNITS[code]) & 0xf;
    words[start + 1 + Math.floor(column / WEIGHTS_A_WORD)] |= bits << (4 * (column % WEIGHTS_A_WORD));
  }
}

/** Rounds full weights, given row after row in the order of `keys`, into a table. */
export function packTable(keys: readonly number[], full: Float32Array, width: number): TermTable {
  const stride = strideOf(width);
  const words = new Int32Array(keys.length * stride);
  [...keys.keys()]
    .sort((a, b) => keys[a] - keys[b])
    .forEach((from, row) => {
      words[row * stride] = keys[from];
      packRow(words, row * stride, full.subarray(from * width, (from + 1) * width));
    });
  return { words, width };
}

/** Keys are evenly spread hashes, so their top bits lead to a run of one or two rows. */
const DIRECTORY_BITS = 16;
const bucketOf = (key: number): number => (key + 2 ** 30) >>> (31 - DIRECTORY_BITS);
/** For each table, where the rows of each bucket start. It is filled on demand, so that a start pays for none. */
const directories = new WeakMap<TermTable, Int32Array>();

/** Where the first row of a bucket or any later one starts, or else the last row. */
function searchBucket(words: Int32Array, stride: number, bucket: number): number {
  let low = 0;
  for (let high = words.length / stride - 1; low < high; ) {
    const middle = (low + high) >> 1;
    if (bucketOf(words[middle * stride]) < bucket) low = middle + 1;
    else high = middle;
  }
  return low * stride;
}

/** The rows that one sum takes in: where each starts, the key that it has, and what a unit of it counts. */
const starts = new Int32Array(MAX_TERMS);
const firstKeys = new Int32Array(MAX_TERMS);
const units = new Float64Array(MAX_TERMS);

function findRows(table: TermTable, keys: Int32Array, values: Float32Array, keyCount: number): number {
  const { words } = table;
  const stride = strideOf(table.width);
  const directory = directories.get(table) ?? new Int32Array(2 ** DIRECTORY_BITS);
  directories.set(table, directory);
  const last = words.length - stride;
  if (last < 0) return 0;
  // Short loops let the processor fetch many rows at once.
  for (let i = 0; i < keyCount; i++) {
    const bucket = bucketOf(keys[i]);
    starts[i] = directory[bucket] ||= searchBucket(words, stride, bucket);
  }
  for (let i = 0; i < keyCount; i++) firstKeys[i] = words[starts[i]];
  let count = 0;
  for (let i = 0; i < keyCount; i++) {
    const key = keys[i];
    // Whether a key is there cannot be predicted, so this loop steps and counts where it could branch.
    let start = starts[i] + stride * (+(firstKeys[i] < key) & +(starts[i] < last));
    start += stride * (+(words[start] < key) & +(start < last));
    while (words[start] < key && start < last) start += stride;
    starts[count] = start;
    units[count] = values[i] * UNITS[words[start + stride - 1] >>> 24];
    count += +(words[start] === key);
  }
  return count;
}

/** Adds to `sums` the row of each key that the table has, times that key's value. */
export function addRows(
  table: TermTable,
  keys: Int32Array,
  values: Float32Array,
  keyCount: number,
  sums: number[],
): void {
  const count = findRows(table, keys, values, keyCount);
  const { words, width } = table;
  for (let first = 0, offset = 1; first < width; first += WEIGHTS_A_WORD, offset++) {
    // This is the innermost loop: the eight sums of a word stay in registers.
    let [a, b, c, d, e, f, g, h] = [0, 0, 0, 0, 0, 0, 0, 0];
    for (let i = 0; i < count; i++) {
      const word = words[starts[i] + offset];
      const unit = units[i];
      a += unit * ((word << 28) >> 28);
      b += unit * ((word << 24) >> 28);
      c += unit * ((word << 20) >> 28);
      d += unit * ((word << 16) >> 28);
      e += unit * ((word << 12) >> 28);
      f += unit * ((word << 8) >> 28);
      g += unit * ((word << 4) >> 28);
      h += unit * (word >> 28);
    }
    const eight = [a, b, c, d, e, f, g, h];
    for (let i = 0; i < WEIGHTS_A_WORD && first + i < width; i++) sums[first + i] += eight[i];
  }
}
