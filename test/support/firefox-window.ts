import type { Browser } from 'puppeteer-core';
import { GECKO_ID } from '../../src/tooling/build/manifest.ts';

/** Runs an expression in Firefox's own window, where `extension` is ours. No page can do what this does. */
async function inWindow(browser: Browser, expression: string) {
  const connection = Reflect.get(browser, 'connection');
  const tree = await connection.send('browsingContext.getTree', { 'moz:scope': 'chrome' });
  const { result } = await connection.send('script.evaluate', {
    target: { context: tree.result.contexts[0].context },
    expression: `(async ({ extension }) => ${expression})(WebExtensionPolicy.getByID('${GECKO_ID}'))`,
    awaitPromise: true,
  });
  if (result.type === 'exception') throw new Error(result.exceptionDetails.text);
}

/** Stops the background page, as Firefox does when it is idle. */
export const stopBackground = (browser: Browser) =>
  inWindow(
    browser,
    'extension.terminateBackground({ ignoreDevToolsAttached: true, disableResetIdleForTest: true })',
  );

/** Presses the extension's shortcut, which grants activeTab for the tab in front. */
export const pressShortcut = (browser: Browser) =>
  inWindow(browser, `document.querySelector('#ext-keyset-id-${GECKO_ID.replace('@', '_')} key').doCommand()`);

/** Clicks the toolbar button, which grants activeTab for the tab in front. */
export const clickToolbarButton = (browser: Browser) =>
  inWindow(browser, 'extension.apiManager.global.browserActionFor(extension).triggerAction(window)');
