import { activeEngines } from './active.ts';
import { resultPageAmong } from './page.ts';
import type { ResultPage } from './results.ts';

/** Undefined when the address is no page of web results on an engine that is switched on. */
export async function openResultPage(document: Document, url: string | URL): Promise<ResultPage | undefined> {
  return resultPageAmong(await activeEngines.get(), document, url);
}

/** Calls back when an engine is switched or its description changes; returns the function that stops it. */
export const watchEngines = (onChange: () => void): (() => void) => activeEngines.watch(onChange);
