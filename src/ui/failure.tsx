import type { JSX } from 'preact';
import { errorText } from './text.ts';

/** What went wrong, if anything did. */
export function Failure({ error }: { error: unknown }): JSX.Element | null {
  return error ? (
    <p role="alert" class="notice error">
      {errorText(error)}
    </p>
  ) : null;
}
