import { useLayoutEffect, useState } from 'preact/hooks';

/** The outcome of `load`, run again when an input changes. The last value stays while the next is on its way. */
export function useAsync<Value>(
  load: () => Promise<Value>,
  inputs: unknown[],
): { value?: Value; error?: unknown } {
  const [outcome, setOutcome] = useState<{ value?: Value; error?: unknown }>({});
  // An ordinary effect would wait for a frame before it asks.
  useLayoutEffect(() => {
    let current = true;
    load().then(
      (value) => current && setOutcome({ value }),
      (error) => current && setOutcome({ error }),
    );
    return () => {
      current = false;
    };
  }, inputs);
  return outcome;
}
