import { resolve } from 'node:path';
import { type Browser, type ElementHandle, launch, type Page } from 'puppeteer-core';
import { findBrowser } from '../../src/launcher/find-browser.ts';
import { GECKO_ID } from '../../src/tooling/build/manifest.ts';
import { type Route, type SeenRequest, serveWeb } from './server.ts';
import { EXPOSE_ROOT, textsInRoots } from './shadow.ts';
import { until } from './until.ts';

export interface FirefoxExtension {
  browser: Browser;
  requests: SeenRequest[];
  open(url: string): Promise<Page>;
  /** A new tab at a page of the extension, such as `src/options/index.html#palettes`. */
  openOwn(path: string): Promise<Page>;
  close(): Promise<void>;
}

/** Firefox would give the extension a new origin in each profile. */
const UUID = '6e72656c-656e-4730-8000-000000000001';

const showsOwnPage = (page: Page): Promise<boolean> =>
  page
    .evaluate(() => location.protocol === 'moz-extension:' && document.body?.childElementCount > 0)
    .catch(() => false);

/** Starts headless Firefox with the built extension. Every host leads to `route`, and each prompt is accepted. */
export async function launchFirefox(route?: Route): Promise<FirefoxExtension> {
  const web = await serveWeb(route);
  const browser = await launch({
    browser: 'firefox',
    executablePath: await findBrowser('firefox'),
    acceptInsecureCerts: true,
    args: ['--remote-allow-system-access'],
    defaultViewport: { width: 1280, height: 900 },
    timeout: 90_000,
    extraPrefsFirefox: {
      'network.dns.forceResolve': '127.0.0.1',
      'network.socket.forcePort': `443=${web.port};80=${web.port}`,
      'network.proxy.type': 0,
      'network.trr.mode': 5,
      'extensions.webextensions.uuids': JSON.stringify({ [GECKO_ID]: UUID }),
      'extensions.webextOptionalPermissionPrompts': false,
    },
  });
  await browser.installExtension(resolve('dist/firefox'));
  // The welcome view opens by itself, and would take over a test's tab while that is still blank.
  await until('the welcome view', async () =>
    (await Promise.all((await browser.pages()).map(showsOwnPage))).includes(true),
  );

  async function newTab(): Promise<Page> {
    const page = await browser.newPage();
    page.setDefaultTimeout(45_000);
    return page;
  }

  return {
    browser,
    requests: web.requests,
    async open(url): Promise<Page> {
      const page = await newTab();
      await page.goto(url);
      return page;
    },
    async openOwn(path): Promise<Page> {
      const page = await newTab();
      // Firefox tells a driver nothing of such a navigation, so the page itself is asked.
      page.goto(`moz-extension://${UUID}/${path}`).catch(() => undefined);
      await until(path, () => showsOwnPage(page));
      return page;
    },
    async close(): Promise<void> {
      await browser.close();
      web.close();
    },
  };
}

interface RemoteNode {
  value: { shadowRoot?: { sharedId: string } | null };
}

interface Bidi {
  connection: {
    send(method: string, parameters: object): Promise<{ result: { result: { value: RemoteNode[] } } }>;
  };
}

/** Opens the extension's closed shadow roots to `page.evaluate`, by way of WebDriver BiDi. */
async function revealShadowRoots(page: Page): Promise<void> {
  const { connection } = page.browser() as unknown as Bidi;
  const call = { target: { context: Reflect.get(page.mainFrame(), '_id') }, awaitPromise: false };
  const { result } = await connection.send('script.callFunction', {
    ...call,
    functionDeclaration: `() => [...document.querySelectorAll('*')].filter((e) => e.localName.startsWith('genrelens-'))`,
  });
  for (const { value } of result.result.value) {
    const sharedId = value.shadowRoot?.sharedId;
    if (sharedId)
      await connection.send('script.callFunction', {
        ...call,
        functionDeclaration: EXPOSE_ROOT,
        this: { sharedId },
      });
  }
}

export async function shadowTexts(page: Page, selector: string): Promise<string[]> {
  await revealShadowRoots(page);
  return page.$$eval(selector, textsInRoots);
}

/** Waits for a control whose label or text starts with `name`, be it in a closed shadow root. */
export function findControl(page: Page, name: string): Promise<ElementHandle<HTMLElement>> {
  return until(`the control "${name}"`, async () => {
    await revealShadowRoots(page);
    const handle = await page.evaluateHandle((start) => {
      const roots = [
        document,
        ...[...document.querySelectorAll('*')].flatMap((host) => host.shadowRoot ?? []),
      ];
      return roots
        .flatMap((root) => [
          ...root.querySelectorAll<HTMLInputElement>('a, button, input, select, summary, textarea'),
        ])
        .filter((control) => control.checkVisibility() && !control.disabled)
        .find((control) =>
          (control.ariaLabel ?? (control.labels?.[0] ?? control).innerText).trim().startsWith(start),
        );
    }, name);
    return handle.asElement() as ElementHandle<HTMLElement> | null;
  });
}

export async function press(page: Page, name: string): Promise<void> {
  await (await findControl(page, name)).click();
}
