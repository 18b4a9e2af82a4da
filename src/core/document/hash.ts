// Terms travel as FNV-1a hashes, so that reading a page makes no string for each word.

export const HASH_START = 0x811c9dc5 | 0;

export const hashStep = (hash: number, code: number): number => Math.imul(hash ^ code, 0x01000193);

/** Spreads short words evenly, and drops one bit: engines keep 31-bit integers unboxed. */
export const hashEnd = (hash: number): number => Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) >> 1;

export function hashOf(text: string, start = 0, end = text.length): number {
  let hash = HASH_START;
  for (let at = start; at < end; at++) hash = hashStep(hash, text.charCodeAt(at));
  return hashEnd(hash);
}

/** One well-spread hash for an ordered pair, such as two neighbouring words. */
export function hashPair(first: number, second: number): number {
  const mixed = Math.imul(Math.imul(first + 1, 0x9e3779b1) ^ second, 0x85ebca6b);
  return Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >> 1;
}
