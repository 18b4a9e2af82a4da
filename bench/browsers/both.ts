import { type LaunchOptions, launch, type Route } from '../../test/support/browser.ts';
import { launchFirefox } from '../../test/support/firefox.ts';
import { clickToolbarButton, stopBackground } from '../../test/support/firefox-window.ts';
import { type Measurement, median } from '../measure.ts';

/** What the drivers of both browsers can do with a tab. */
export interface Tab {
  goto(url: string): Promise<unknown>;
  evaluate(script: string): Promise<unknown>;
  click(selector: string): Promise<void>;
  close(): Promise<void>;
}

export interface Browser {
  open(url: string): Promise<Tab>;
  openOptions(hash: string): Promise<Tab>;
  /** Opens the real popup on the tab in front. */
  clickToolbarButton(): Promise<void>;
  stopWorker(): Promise<void>;
  close(): Promise<void>;
}

async function chromium(options: LaunchOptions): Promise<Browser> {
  const extension = await launch(options);
  const session = await extension.context.browser()?.newBrowserCDPSession();
  if (!session) throw new Error('The browser is closed');
  let front = '';
  return {
    ...extension,
    open(url): Promise<Tab> {
      front = url;
      return extension.open(url);
    },
    async clickToolbarButton(): Promise<void> {
      const { targetInfos } = await session.send('Target.getTargets', { filter: [{ type: 'tab' }] });
      const [{ targetId }] = targetInfos.filter(({ url }) => url === front);
      await session.send('Extensions.triggerAction', { id: extension.extensionId, targetId });
    },
  };
}

async function firefox(route: Route): Promise<Browser> {
  const { open, openOwn, close, browser } = await launchFirefox(route);
  return {
    open,
    close,
    openOptions: (hash) => openOwn(`src/options/index.html#${hash}`),
    clickToolbarButton: () => clickToolbarButton(browser),
    stopWorker: () => stopBackground(browser),
  };
}

/** Runs a benchmark in Chromium and then in Firefox, or in the one that BENCH_BROWSER names. */
export async function* inBothBrowsers(
  route: Route,
  benchmark: (browser: Browser) => AsyncIterable<Measurement>,
): AsyncIterable<Measurement> {
  const starters = {
    Chromium: () => chromium({ route, grantOnRequest: true }),
    Firefox: () => firefox(route),
  };
  for (const [name, start] of Object.entries(starters)) {
    if (name !== (process.env.BENCH_BROWSER ?? name)) continue;
    const browser = await start();
    try {
      for await (const row of benchmark(browser)) yield { ...row, name: `${name}, ${row.name}` };
    } finally {
      await browser.close();
    }
  }
}

const HELPERS = `
  const send = async (name, request = {}) => {
    const { reply, error } = await chrome.runtime.sendMessage({ name, request });
    if (error) throw new Error(error.message);
    return reply;
  };
  const until = async (look) => {
    for (const end = Date.now() + 120000; Date.now() < end; ) {
      const found = await look();
      if (found) return found;
      await new Promise((resolve) => setTimeout(resolve, 5));
    }
    throw new Error('Gave up waiting for ' + look + ' on a page that says: ' + document.body.innerText);
  };
  const timed = async (work) => {
    const start = performance.now();
    await work();
    return performance.now() - start;
  };
  const withText = (selector, text) =>
    until(() => [...document.querySelectorAll(selector)].find((element) => element.textContent.includes(text)));`;

/** Runs the body of an async function in a page of the extension, where no driver adds to the times. */
export const inPage = <Result = number>(tab: Tab, body: string): Promise<Result> =>
  tab.evaluate(`(async () => { ${HELPERS} ${body} })()`) as Promise<Result>;

export async function medianOf(time: () => Promise<number>): Promise<number> {
  const times: number[] = [];
  while (times.length < 7) times.push(await time());
  return median(times);
}
