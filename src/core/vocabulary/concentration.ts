// How a core vocabulary lies in a text of `length` terms. `hits` are the rising positions of its terms.

/** The largest share of vocabulary terms in any window that slides over the text. */
export function maximumConcentration(hits: readonly number[], window: number): number {
  let most = 0;
  for (let first = 0, last = 0; last < hits.length; last++) {
    while (hits[last] - hits[first] >= window) first++;
    most = Math.max(most, last - first + 1);
  }
  return most / window;
}

/** The hits in each of the disjoint windows that cover the text. */
export function windowCounts(hits: readonly number[], length: number, window: number): Int32Array {
  const counts = new Int32Array(Math.ceil(length / window));
  for (const position of hits) counts[Math.floor(position / window)]++;
  return counts;
}

/** The share of all hits that the emptiest 0, 1, 2… windows hold. With no hit at all it is the diagonal. */
export function lorenzCurve(counts: Int32Array): number[] {
  const total = counts.reduce((sum, count) => sum + count, 0);
  const curve = [0];
  let sum = 0;
  for (const count of counts.toSorted()) {
    sum += count;
    curve.push(total > 0 ? sum / total : curve.length / counts.length);
  }
  return curve;
}

/** Twice the area between the Lorenz curve and the diagonal: 0 when every window has as many hits, towards 1 as they gather in one. */
export function gini(counts: Int32Array): number {
  const rising = counts.toSorted();
  let [total, area] = [0, 0];
  for (let i = 0; i < rising.length; i++) {
    area += 2 * total + rising[i];
    total += rising[i];
  }
  return total === 0 ? 0 : 1 - area / (total * rising.length);
}

/** Gini, stretched so that it reaches 1 whatever the number of windows. */
export function normedGini(counts: Int32Array): number {
  return counts.length < 2 ? 0 : (gini(counts) * counts.length) / (counts.length - 1);
}

/** The share of the text's terms that belong to the vocabulary. */
export function termFraction(hits: readonly number[], length: number): number {
  return length > 0 ? hits.length / length : 0;
}

/** The share of the vocabulary's terms that occur in the text. */
export function coverage(
  hits: readonly number[],
  sequence: ArrayLike<number>,
  vocabularySize: number,
): number {
  return vocabularySize > 0 ? new Set(hits.map((position) => sequence[position])).size / vocabularySize : 0;
}
