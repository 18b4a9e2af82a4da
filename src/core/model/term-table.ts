/** A row of weights for each term of a vocabulary, in arrays that a file holds as they are. */
export interface TermTable {
  /** Rising. */
  keys: Int32Array;
  /** Each row's unit, as an index into STEPS. */
  steps: Uint8Array;
  /** Row after row, in that row's unit. */
  weights: Int8Array;
  width: number;
}

const STEPS_A_DOUBLING = 8;
const SMALLEST_STEP = 2 ** -24;
const STEPS = Float64Array.from(
  { length: 256 },
  (_, index) => SMALLEST_STEP * 2 ** (index / STEPS_A_DOUBLING),
);

/** Rounds full weights, given row after row in the order of `keys`, into a table. */
export function packTable(keys: ArrayLike<number>, full: ArrayLike<number>, width: number): TermTable {
  const table = {
    keys: Int32Array.from(keys).sort(),
    steps: new Uint8Array(keys.length),
    weights: new Int8Array(keys.length * width),
    width,
  };
  const directory = directoryOf(table);
  for (let from = 0; from < keys.length; from++) {
    const row = table.keys.indexOf(keys[from], directory[bucketOf(keys[from])]);
    let largest = 127 * SMALLEST_STEP;
    for (let column = 0; column < width; column++)
      largest = Math.max(largest, Math.abs(full[from * width + column]));
    table.steps[row] = Math.min(255, Math.ceil(STEPS_A_DOUBLING * Math.log2(largest / 127 / SMALLEST_STEP)));
    const step = STEPS[table.steps[row]];
    for (let column = 0; column < width; column++)
      table.weights[row * width + column] = Math.round(full[from * width + column] / step);
  }
  return table;
}

/** Keys are evenly spread hashes, so their top bits lead to a run of one or two rows. */
const DIRECTORY_BITS = 16;
const bucketOf = (key: number): number => (key + 2 ** 30) >>> (31 - DIRECTORY_BITS);
const directories = new WeakMap<TermTable, Int32Array>();

/** The first row of each bucket, and one past the last. */
function directoryOf(table: TermTable): Int32Array {
  let directory = directories.get(table);
  if (directory) return directory;
  directory = new Int32Array(2 ** DIRECTORY_BITS + 1);
  const { keys } = table;
  for (let bucket = 0, row = 0; bucket < directory.length; bucket++) {
    while (row < keys.length && bucketOf(keys[row]) < bucket) row++;
    directory[bucket] = row;
  }
  directories.set(table, directory);
  return directory;
}

// The rows that one sum takes in: where each starts, and what a unit of it counts.
let starts = new Int32Array(0);
let units = new Float64Array(0);

function addUp({ weights, width }: TermTable, count: number, sums: number[]): void {
  const rowStarts = starts;
  const rowUnits = units;
  // This is the innermost loop: six sums at a time stay in registers.
  let column = 0;
  for (; column + 6 <= width; column += 6) {
    let [a, b, c, d, e, f] = [0, 0, 0, 0, 0, 0];
    for (let i = 0; i < count; i++) {
      const at = rowStarts[i] + column;
      const unit = rowUnits[i];
      a += unit * weights[at];
      b += unit * weights[at + 1];
      c += unit * weights[at + 2];
      d += unit * weights[at + 3];
      e += unit * weights[at + 4];
      f += unit * weights[at + 5];
    }
    sums[column] += a;
    sums[column + 1] += b;
    sums[column + 2] += c;
    sums[column + 3] += d;
    sums[column + 4] += e;
    sums[column + 5] += f;
  }
  for (; column < width; column++) {
    let sum = 0;
    for (let i = 0; i < count; i++) sum += rowUnits[i] * weights[rowStarts[i] + column];
    sums[column] += sum;
  }
}

/** Adds to `sums` the row of each key that the table has, times that key's value. */
export function addRows(
  table: TermTable,
  wanted: Int32Array,
  values: Float32Array,
  wantedCount: number,
  sums: number[],
): void {
  if (starts.length < wantedCount)
    [starts, units] = [new Int32Array(2 * wantedCount), new Float64Array(2 * wantedCount)];
  const { keys, steps, width } = table;
  const directory = directoryOf(table);
  const last = keys.length - 1;
  const rowStarts = starts;
  const rowUnits = units;
  // Whether a key is there cannot be predicted, so these loops count and step where they could branch.
  for (let i = 0; i < wantedCount; i++) rowStarts[i] = directory[bucketOf(wanted[i])];
  let count = 0;
  for (let i = 0; i < wantedCount && last >= 0; i++) {
    const key = wanted[i];
    let row = Math.min(last, rowStarts[i]);
    row += +(keys[row] < key) & +(row < last);
    row += +(keys[row] < key) & +(row < last);
    while (keys[row] < key && row < last) row++;
    rowStarts[count] = row * width;
    rowUnits[count] = values[i] * STEPS[steps[row]];
    count += +(keys[row] === key);
  }
  addUp(table, count, sums);
}
