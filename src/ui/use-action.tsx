import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Failure } from './failure.tsx';

export interface Action {
  /** Starts the work at once, so that it still counts as the user's click, and catches its failure. */
  run(work: () => Promise<unknown>): Promise<void>;
  busy: boolean;
  /** The last failure in words, to be placed near the control. */
  failure: JSX.Element;
}

export function useAction(): Action {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<unknown>();
  async function run(work: () => Promise<unknown>): Promise<void> {
    setBusy(true);
    setError(undefined);
    try {
      await work();
    } catch (thrown) {
      setError(thrown);
    }
    setBusy(false);
  }
  return { run, busy, failure: <Failure error={error} /> };
}
