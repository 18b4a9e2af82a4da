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
export const STEPS = Float64Array.from(
  { length: 256 },
  (_, index) => SMALLEST_STEP * 2 ** (index / STEPS_A_DOUBLING),
);

/** Rounds full weights, given row after row in the order of `keys`, into a table. */
export function packTable(keys: ArrayLike<number>, full: ArrayLike<number>, width: number): TermTable {
  const order = Uint32Array.from({ length: keys.length }, (_, row) => row).sort((a, b) => keys[a] - keys[b]);
  const table = {
    keys: new Int32Array(keys.length),
    steps: new Uint8Array(keys.length),
    weights: new Int8Array(keys.length * width),
    width,
  };
  order.forEach((from, row) => {
    let largest = 127 * SMALLEST_STEP;
    for (let column = 0; column < width; column++)
      largest = Math.max(largest, Math.abs(full[from * width + column]));
    table.keys[row] = keys[from];
    table.steps[row] = Math.min(255, Math.ceil(STEPS_A_DOUBLING * Math.log2(largest / 127 / SMALLEST_STEP)));
    for (let column = 0; column < width; column++)
      table.weights[row * width + column] = Math.round(full[from * width + column] / STEPS[table.steps[row]]);
  });
  return table;
}

/** The row of a key, or -1. Keys are evenly spread hashes, so a key's value tells nearly where it stands. */
export function findRow({ keys }: TermTable, key: number): number {
  const last = keys.length - 1;
  const rowsPerValue = keys.length / 2 ** 31;
  let row = Math.min(last, ((key + 2 ** 30) * rowsPerValue) | 0);
  for (let jump = 0; jump < 3 && row >= 0; jump++)
    row = Math.max(0, Math.min(last, row + (((key - keys[row]) * rowsPerValue) | 0)));
  while (row > 0 && keys[row] > key) row--;
  while (row < last && keys[row] < key) row++;
  return last >= 0 && keys[row] === key ? row : -1;
}

/** Adds `amount` times a row to `sums`. */
export function addRow(
  { steps, weights, width }: TermTable,
  row: number,
  amount: number,
  sums: number[],
): void {
  const unit = amount * STEPS[steps[row]];
  for (let column = 0, at = row * width; column < width; column++, at++) sums[column] += unit * weights[at];
}
