import type { JSX } from 'preact';

export function EnginesView(): JSX.Element | null {
  return null;
}
