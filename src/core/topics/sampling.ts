import type { Random } from '../random.ts';

/** `count` different numbers below `limit` in random order, or all of them. It takes time for `count` alone. */
export function sampleBelow(limit: number, count: number, random: Random): number[] {
  // The first steps of a shuffle, which notes only the places that it has changed.
  const changed = new Map<number, number>();
  return Array.from({ length: Math.min(count, limit) }, (_, place) => {
    const other = place + Math.floor(random() * (limit - place));
    const drawn = changed.get(other) ?? other;
    changed.set(other, changed.get(place) ?? place);
    return drawn;
  });
}

export const sampleOf = <Item>(items: readonly Item[], count: number, random: Random): Item[] =>
  sampleBelow(items.length, count, random).map((index) => items[index]);
