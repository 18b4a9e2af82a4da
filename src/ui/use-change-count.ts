import { useLayoutEffect, useState } from 'preact/hooks';

/** Counts the changes of a setting or record: an input that makes `useAsync` load again. */
export function useChangeCount(stored: { watch(onChange: () => void): () => void }): number {
  const [count, setCount] = useState(0);
  useLayoutEffect(() => stored.watch(() => setCount((before) => before + 1)), [stored]);
  return count;
}
