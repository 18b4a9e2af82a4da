import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { errorText } from './text.ts';

export interface Action {
  /** Starts the work at once, so that it still counts as the user's click, and catches its failure. */
  run(work: () => Promise<unknown>): Promise<void>;
  busy: boolean;
  /** The last failure in words, to be placed near the control. */
  failure: JSX.Element | undefined;
}

export function useAction(): Action {
  const [busy, setBusy] = useState(false);
  const [message, setMessage] = useState('');
  async function run(work: () => Promise<unknown>): Promise<void> {
    setBusy(true);
    setMessage('');
    try {
      await work();
    } catch (error) {
      setMessage(errorText(error));
    }
    setBusy(false);
  }
  return {
    run,
    busy,
    failure: message ? (
      <p role="alert" class="notice error">
        {message}
      </p>
    ) : undefined,
  };
}
