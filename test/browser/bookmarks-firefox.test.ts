import { afterAll, expect, test } from 'vitest';
import { FOLDERS } from '../bookmarks/collection.ts';
import { wholeTree } from '../bookmarks/driver.ts';
import { forumPage } from '../reader/pages.ts';
import { findControl, launchFirefox } from '../support/firefox.ts';

const firefox = await launchFirefox(() => ({ body: forumPage() }));
const page = await firefox.openOwn('src/options/index.html#bookmarks');
afterAll(firefox.close);

const press = async (name: string) => (await findControl(page, name)).press('Enter');
const see = (text: string) => expect.poll(() => page.evaluate(() => document.body.innerText)).toContain(text);

test('Firefox labels, organises and restores bookmarks around a separator, and reads their pages', async () => {
  await page.bringToFront();
  await press('Label my bookmarks');
  await see('All bookmarks');
  await page.evaluate(async (links) => {
    for (const { id } of await browser.bookmarks.search({}))
      if (!id.endsWith('__')) await browser.bookmarks.removeTree(id).catch(() => undefined);
    for (const link of links) await browser.bookmarks.create(link);
    await browser.bookmarks.create({ type: 'separator', index: 3 });
  }, FOLDERS.Sourdough);
  await see('8 bookmarks');
  const before = await wholeTree(page);

  await press('Organise by genre');
  await press('Move 8 bookmarks');
  await see('8 bookmarks were moved.');
  expect(await wholeTree(page)).toHaveLength(before.length + 4);
  await press('Undo');
  await see('8 bookmarks are back');
  expect(await wholeTree(page)).toEqual(before);

  await press('Read these pages');
  await press('Read 8 pages');
  await see('8 of 8: 8 read');
  await see('Read · ');
});
