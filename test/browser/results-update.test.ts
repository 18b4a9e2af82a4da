import { expect, onTestFinished, test } from 'vitest';
import { launch } from '../support/browser.ts';
import { googlePage } from '../support/result-pages.ts';
import { pierce, pressButton, shadowTexts } from '../support/shadow.ts';
import { expectLooks, MIXED, MIXED_GENRES, SEARCH } from './results/site.ts';

const ALL = 'shown shown shown shown shown';

test('a reloaded extension takes over open tabs, and a disabled one leaves them as they were', async () => {
  const extension = await launch({ route: () => ({ body: googlePage(MIXED) }) });
  onTestFinished(extension.close);
  const manager = await extension.open('chrome://extensions');
  await manager.evaluate('chrome.developerPrivate.updateProfileConfiguration({ inDeveloperMode: true })');
  const page = await extension.open(SEARCH);
  const errors = [];
  const session = await extension.context.newCDPSession(page);
  session.on('Runtime.exceptionThrown', ({ exceptionDetails }) => errors.push(exceptionDetails.exception));
  await session.send('Runtime.enable');
  await pressButton(page, /^Shop/);
  await expectLooks(page, 'shown hidden hidden shown hidden');

  await manager.evaluate(`chrome.developerPrivate.reload('${extension.extensionId}')`);
  await expectLooks(page, ALL);
  await expect.poll(() => shadowTexts(page, 'genrelens-tag')).toEqual(MIXED_GENRES);
  expect(await page.locator('genrelens-bar').count()).toBe(1);
  await pressButton(page, /^Reference/);
  await expectLooks(page, 'hidden hidden shown hidden hidden');

  await manager.evaluate((change) => chrome.developerPrivate.updateExtensionConfiguration(change), {
    extensionId: extension.extensionId,
    hostAccess: 'ON_CLICK',
  });
  await pressButton(page, /^Grid$/);
  await pierce(page.getByText('no longer has access to www.google.com'));

  await manager.evaluate(`chrome.management.setEnabled('${extension.extensionId}', false)`);
  await expect
    .poll(async () => {
      await page.mouse.move(0, 0);
      await page.getByLabel('Search', { exact: true }).hover();
      return page.locator('genrelens-tag, genrelens-bar, [data-genrelens]').count();
    })
    .toBe(0);
  expect(errors).toEqual([]);
});
