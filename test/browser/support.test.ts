import { afterAll, beforeAll, expect, test } from 'vitest';
import { axeViolations } from '../support/axe.ts';
import { type Extension, launch } from '../support/browser.ts';
import { accessibleNames, pressButton, shadowTexts } from '../support/shadow.ts';

// Other tests lean on these helpers, so they are shown to notice what they should.
const body = `<!doctype html><title>Closed</title><x-box></x-box><script>
  const root = document.querySelector('x-box').attachShadow({ mode: 'closed' });
  root.innerHTML = '<style>p {}</style><button>Press</button><img>';
  root.querySelector('button').onclick = (event) => (event.target.textContent = 'Trusted: ' + event.isTrusted);
</script>`;

let extension: Extension;
beforeAll(async () => {
  extension = await launch({ route: () => ({ body }), grantOnRequest: ['bookmarks'], grant: ['tabs'] });
});
afterAll(() => extension.close());

test('the helpers read, press and audit what a closed shadow root holds', async () => {
  const page = await extension.open('https://closed.example/');
  expect(await accessibleNames(page, 'button')).toEqual(['Press']);
  await pressButton(page, 'Press');
  expect(await shadowTexts(page, 'x-box')).toEqual(['Trusted: true']);
  expect(await axeViolations(page, 'x-box')).toEqual([expect.stringMatching(/^image-alt/)]);
});

test('opening the popup grants activeTab', async () => {
  const page = await extension.open('https://active.example/');
  const readTitle = async () => {
    const [tab] = await chrome.tabs.query({ active: true, currentWindow: true });
    const injection = chrome.scripting.executeScript({
      target: { tabId: tab.id },
      func: () => location.host,
    });
    return injection.then(
      ([{ result }]) => result,
      () => 'refused',
    );
  };
  expect(await extension.worker.evaluate(readTitle)).toBe('refused');
  expect(await (await extension.openPopup(page)).evaluate(readTitle)).toBe('active.example');
});

test('a grant on request is held only once it is asked for', async () => {
  const page = await extension.openOptions();
  const held = () => page.evaluate(async () => (await chrome.permissions.getAll()).permissions);
  expect(await held()).toContain('tabs');
  expect(await held()).not.toContain('bookmarks');
  await page.evaluate(() => chrome.permissions.request({ permissions: ['bookmarks'] }));
  expect(await held()).toContain('bookmarks');
});

test('a stopped worker forgets its variables and wakes for a message', async () => {
  const page = await extension.openOptions();
  await extension.worker.evaluate(() => Object.assign(globalThis, { mark: 1 }).mark);
  await extension.stopWorker();
  await page.evaluate(() => chrome.runtime.sendMessage({ name: 'activePalette', request: {} }));
  expect(await extension.worker.evaluate(() => globalThis.mark)).toBeUndefined();
});
