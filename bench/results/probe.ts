import type { Page } from 'playwright-core';
import { until } from '../../test/support/until.ts';

/** Runs in the page before anything else. Shifts are summed whatever their cause, so compare with a run without us. */
export const PROBE = `
  window.probe = { lastTag: 0, shift: 0 };
  new MutationObserver(() => { probe.lastTag = performance.now(); })
    .observe(document, { subtree: true, attributeFilter: ['pending'] });
  new PerformanceObserver((list) => { for (const { value } of list.getEntries()) probe.shift += value; })
    .observe({ type: 'layout-shift' });`;

export interface Load {
  /** From DOMContentLoaded to the last tag, in milliseconds. Negative when the tags came first. */
  lastTag: number;
  shift: number;
}

const SETTLING_MS = 300;

/** Loads a page and leaves it alone for a moment, since asking it anything would take time from it. */
export async function load(page: Page, url: string, tagged = true): Promise<Load> {
  await page.goto(url);
  await page.waitForTimeout(SETTLING_MS);
  if (tagged)
    await until(`the tags of ${url}`, () =>
      page.evaluate(`probe.lastTag > 0 && !document.querySelector('genrelens-tag[pending]')`),
    );
  return page.evaluate(`({
    lastTag: probe.lastTag - performance.getEntriesByType('navigation')[0].domContentLoadedEventStart,
    shift: probe.shift,
  })`);
}

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  dur?: number;
  /** Processor time, in microseconds. */
  tdur?: number;
  args?: { data?: { url?: string } };
}

const SCRIPT_EVENTS = ['EvaluateScript', 'FunctionCall', 'RunMicrotasks'];

/**
 * The processor time of each stretch of script in a result page during `work`, in milliseconds, with the
 * layouts that it forced. The saved pages have no scripts of their own, so all of it is ours.
 */
export async function scriptTimes(page: Page, work: () => Promise<unknown>): Promise<number[]> {
  const browser = page.context().browser();
  if (!browser) throw new Error('The browser is closed');
  await browser.startTracing(page, { categories: ['devtools.timeline', 'v8.execute'] });
  await work();
  const events: TraceEvent[] = JSON.parse((await browser.stopTracing()).toString()).traceEvents;
  const threadOf = ({ pid, tid }: TraceEvent): string => `${pid}:${tid}`;
  const threads = new Set(events.filter(({ args }) => args?.data?.url?.includes('/content/')).map(threadOf));
  return events
    .filter((event) => SCRIPT_EVENTS.includes(event.name) && threads.has(threadOf(event)))
    .map(({ tdur = 0 }) => tdur / 1000);
}
