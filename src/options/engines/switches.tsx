import type { JSX } from 'preact';

export function EngineSwitches(): JSX.Element | null {
  return null;
}
