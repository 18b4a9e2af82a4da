import { setTimeout as delay } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import type { Route } from '../../test/support/server.ts';
import { until } from '../../test/support/until.ts';
import type { Tab } from '../browsers/both.ts';
import type { BenchPage } from './pages.ts';

/** Shifts are summed whatever their cause. Only Chromium reports them. */
const PROBE = `<script>
  window.probe = { lastTag: 0, shift: 0 };
  new MutationObserver(() => { probe.lastTag = performance.now(); })
    .observe(document, { subtree: true, attributeFilter: ['pending'] });
  new PerformanceObserver((list) => { for (const { value } of list.getEntries()) probe.shift += value; })
    .observe({ type: 'layout-shift' });
</script>`;

/** The same page on a site where the extension does not run. */
const bareUrl = (url: string): string => url.replace('//', '//bare.example/');

/** Serves each page with the probe as its first script. */
export const serve =
  (pages: BenchPage[]): Route =>
  (asked) => {
    const page = pages.find(({ url }) => asked === url || asked === bareUrl(url));
    return page && { body: page.html.replace(/^(\s*<!doctype[^>]*>)?/i, `$&${PROBE}`) };
  };

interface Load {
  /** From DOMContentLoaded to the last tag, in milliseconds. Negative when the tags came first. */
  lastTag: number;
  shift: number;
}

const SETTLING_MS = 300;

/** Loads a page and leaves it alone for a moment, since asking it anything would take time from it. */
export async function load(tab: Tab, { url }: BenchPage, { bare = false } = {}): Promise<Load> {
  await tab.goto(bare ? bareUrl(url) : url);
  await delay(SETTLING_MS);
  if (!bare)
    await until(`the tags of ${url}`, () =>
      tab.evaluate(`probe.lastTag > 0 && !document.querySelector('genrelens-tag[pending]')`),
    );
  return (await tab.evaluate(`({
    lastTag: probe.lastTag - performance.getEntriesByType('navigation')[0].domContentLoadedEventStart,
    shift: probe.shift,
  })`)) as Load;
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
