import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { type BrowserContext, chromium, type Page, type Worker } from 'playwright-core';
import manifest from '../../manifest.json' with { type: 'json' };
import { EXTENSION_ID, OPTIONS_URL } from '../../src/launcher/extension-id.ts';
import { findBrowser } from '../../src/launcher/find-browser.ts';
import { type Route, type SeenRequest, serveWeb, type Web } from './server.ts';
import { until } from './until.ts';

export type { Answer, Route, SeenRequest } from './server.ts';

export interface LaunchOptions {
  route?: Route;
  /** Optional permissions and origins that are held from the start; `true` for all of them. */
  grant?: string[] | true;
  /** The same, but not held yet: `permissions.request` gets them without the prompt that nobody could answer. */
  grantOnRequest?: string[] | true;
  args?: string[];
  /** The language of the extension's texts, such as `de`. */
  language?: string;
  /** Playwright turns it off. */
  backForwardCache?: boolean;
  extensionDir?: string;
  /** Fields that replace those of the built manifest, to play a browser that lacks an API. */
  manifestChanges?: object;
}

export interface Extension {
  context: BrowserContext;
  /** Its `evaluate` hangs while the worker is stopped: wake it with a message first. */
  worker: Worker;
  extensionId: string;
  /** All that the browser asked of any host. */
  requests: SeenRequest[];
  /** A new tab at an address of the test's web. */
  open(url: string): Promise<Page>;
  openOptions(hash?: string): Promise<Page>;
  /** Clicks the toolbar button on `page`, which grants activeTab, and returns the popup as a page to drive. */
  openPopup(page: Page): Promise<Page>;
  stopWorker(): Promise<void>;
  close(): Promise<void>;
}

/** Chromium takes these for local and all other hosts for public. `private.test` is a public name for a local address. */
const LOCAL_HOSTS = ['localhost', '*.localhost', '127.*', '::1', '*.private.test'];

function permissionSet(...grants: (string[] | true)[]): object {
  const everything = [...manifest.optional_permissions, ...manifest.optional_host_permissions];
  const names = grants.flatMap((grant) => (grant === true ? everything : grant));
  return {
    api: names.filter((name) => !name.includes('://')),
    explicit_host: names.filter((name) => name.includes('://')),
  };
}

/** Grants go into the profile, so that the manifest under test is the one that ships. */
function createProfile({ grant = [], grantOnRequest = [] }: LaunchOptions): string {
  const granted = permissionSet(grant, grantOnRequest);
  const settings = {
    granted_permissions: granted,
    runtime_granted_permissions: granted,
    active_permissions: permissionSet(grant),
  };
  const profile = mkdtempSync(join(tmpdir(), 'genrelens-chromium-'));
  mkdirSync(join(profile, 'Default'));
  writeFileSync(
    join(profile, 'Default', 'Preferences'),
    JSON.stringify({ extensions: { settings: { [EXTENSION_ID]: settings } } }),
  );
  return profile;
}

/** A browser may come with English alone, so another language is made the only one in a copy of the extension. */
function extensionFor(options: LaunchOptions, profile: string): string {
  const { extensionDir = 'dist/chromium', language = 'en', manifestChanges } = options;
  if (language === 'en' && !manifestChanges) return resolve(extensionDir);
  const copy = join(profile, 'extension');
  const isOtherLanguage = (path: string): boolean => /_locales.\w+$/.test(path) && !path.endsWith(language);
  cpSync(extensionDir, copy, { recursive: true, filter: (path) => !isOtherLanguage(path) });
  const built = JSON.parse(readFileSync(join(copy, 'manifest.json'), 'utf8'));
  writeFileSync(
    join(copy, 'manifest.json'),
    JSON.stringify({ ...built, default_locale: language, ...manifestChanges }),
  );
  return copy;
}

function networkArguments({ port, localPort }: Web): string[] {
  const rules = [
    'MAP update.googleapis.com ~NOTFOUND',
    ...LOCAL_HOSTS.map((host) => `MAP ${host} 127.0.0.1:${localPort}`),
    `MAP * 127.0.0.1:${port}`,
  ];
  return [
    `--host-resolver-rules=${rules.join(',')}`,
    `--ip-address-space-overrides=127.0.0.1:${port}=public`,
    '--ignore-certificate-errors',
    '--no-proxy-server',
    '--disable-quic',
  ];
}

async function openTab(context: BrowserContext, url: string): Promise<Page> {
  const page = await context.newPage();
  await page.goto(url);
  return page;
}

/** Playwright cannot see the real popup, so a tab that is not in front stands in for it once the grant is made. */
async function openPopup(context: BrowserContext, page: Page): Promise<Page> {
  const popup = await context.newPage();
  await page.bringToFront();
  const session = await context.browser()?.newBrowserCDPSession();
  if (!session) throw new Error('The browser is closed');
  const { targetInfos } = await session.send('Target.getTargets', { filter: [{ type: 'tab' }] });
  for (const { targetId } of targetInfos.filter(({ url }) => url === page.url()).slice(0, 1))
    await session.send('Extensions.triggerAction', { id: EXTENSION_ID, targetId });
  const popupUrl = `chrome-extension://${EXTENSION_ID}/${manifest.action.default_popup}`;
  for (const { targetId, url } of (await session.send('Target.getTargets')).targetInfos)
    if (url === popupUrl) await session.send('Target.closeTarget', { targetId });
  await session.detach();
  await popup.goto(popupUrl);
  return popup;
}

async function stopWorker(context: BrowserContext): Promise<void> {
  const session = await context.newCDPSession(context.pages()[0] ?? (await context.newPage()));
  await session.send('ServiceWorker.enable');
  await session.send('ServiceWorker.stopAllWorkers');
  await session.detach();
}

/** Starts headless Chromium with the built extension. Every host leads to `route`, and none to the network. */
export async function launch(options: LaunchOptions = {}): Promise<Extension> {
  const { route, args = [], backForwardCache } = options;
  const web = await serveWeb(route);
  const profile = createProfile(options);
  const context = await chromium.launchPersistentContext(profile, {
    executablePath: await findBrowser('chromium'),
    ignoreDefaultArgs: [
      '--disable-extensions',
      ...(backForwardCache ? ['--disable-back-forward-cache'] : []),
    ],
    args: [
      `--load-extension=${extensionFor(options, profile)}`,
      '--enable-unsafe-extension-debugging',
      '--disable-gpu',
      ...networkArguments(web),
      ...args,
    ],
  });
  context.setDefaultTimeout(45_000);
  const worker = context.serviceWorkers()[0] ?? (await context.waitForEvent('serviceworker'));
  // The welcome view opens by itself, and would take the front from a test's tab if it came late.
  await until('the welcome view', () => context.pages().some((page) => page.url().startsWith(OPTIONS_URL)));
  return {
    context,
    worker,
    extensionId: EXTENSION_ID,
    requests: web.requests,
    open: (url) => openTab(context, url),
    openOptions: (hash = '') => openTab(context, `${OPTIONS_URL}#${hash.replace(/^#/, '')}`),
    openPopup: (page) => openPopup(context, page),
    stopWorker: () => stopWorker(context),
    async close(): Promise<void> {
      await context.close();
      web.close();
      rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
