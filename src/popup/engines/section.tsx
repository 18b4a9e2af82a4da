import type { JSX } from 'preact';
import type { OpenPage } from '../open-page.ts';

export function EngineSection(_: { page: OpenPage }): JSX.Element | null {
  return null;
}
