import { readFileSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { readBookmarks } from '../../src/core/bookmarks/read.ts';
import { FOLDERS, video } from '../bookmarks/collection.ts';
import { addFolders, chooseFolder, importFile, press, seeText, wholeTree } from '../bookmarks/driver.ts';
import { failWrites } from '../palettes/web.ts';
import { axeViolations } from '../support/axe.ts';
import { launch } from '../support/browser.ts';
import { dataPath, describeWithData } from '../support/shared.ts';

const extension = await launch({ grantOnRequest: ['bookmarks'] });
const page = await extension.openOptions('bookmarks');
afterAll(extension.close);

const rows = page.getByRole('list', { name: 'Bookmarks' }).getByRole('listitem');
const chart = () =>
  page.getByRole('group', { name: 'Filter by genre' }).getByRole('button').allTextContents();

async function exported(button: string): Promise<Buffer> {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  return readFileSync(await download.path());
}

test('a file is imported without the permission, and markup in it stays text', async () => {
  await importFile(
    page,
    'links.html',
    `<!DOCTYPE NETSCAPE-Bookmark-file-1><DL><DT><H3>&lt;img src=x&gt;</H3><DL>
    <DT><A HREF="https://www.youtube.com/watch?v=1">=Tom&#39;s &lt;b&gt;film - YouTube</A><DD>about <script> tags
    <DT><A HREF="https://b.example/">Second</A><DT><A HREF="javascript:void 0">Script</A></DL></DL>`,
  );
  await seeText(page, /^links.html: 2 bookmarks read, 1 skipped/);
  await chooseFolder(page, '<img src=x>');
  expect(await rows.getByRole('link').allTextContents()).toEqual(["=Tom's <b>film - YouTube", 'Second']);
  expect(await page.evaluate(() => chrome.permissions.contains({ permissions: ['bookmarks'] }))).toBe(false);
});

test('labels are exported as CSV that is safe in a spreadsheet, as JSON, and as HTML with tags', async () => {
  expect(String(await exported('CSV for spreadsheets'))).toContain(`"'=Tom's <b>film - YouTube"`);
  expect(JSON.parse(String(await exported('JSON'))).bookmarks[0].genres[0].id).toBe('media');
  expect(readBookmarks(await exported('HTML with tags')).bookmarks[0].tags).toEqual(['Media']);
});

test('an empty file, a picture and a full disk get plain errors, and the file before them stays', async () => {
  await importFile(page, 'empty.html', '');
  await seeText(page, 'The file is empty.');
  await importFile(page, 'icon.png', readFileSync('public/icons/16.png'));
  await expect.poll(() => page.getByRole('alert').innerText()).toMatch(/not UTF-8 text|No bookmarks/);
  const mend = await failWrites(page);
  await importFile(page, 'more.csv', 'url\nhttps://c.example/');
  await seeText(page, 'The disk is full. Nothing was changed.');
  await mend();
  expect(await rows.count()).toBe(2);
});

describeWithData('real exports in the Bookmarks view', () => {
  test('each is reported and listed with its known counts', async () => {
    const expected = JSON.parse(readFileSync(dataPath('bookmarks/expected.json'), 'utf8'));
    for (const [name, { bookmarks, skipped }] of Object.entries<Record<string, number>>(expected)) {
      await page.locator('[type=file]').setInputFiles(dataPath('bookmarks', name));
      const count = bookmarks.toLocaleString('en');
      await seeText(page, new RegExp(`^${name}: ${count} bookmarks? read, ${skipped} skipped`));
      await seeText(page, new RegExp(`^${count} bookmarks?$`));
    }
  });
});

test('one click labels the browser’s bookmarks, offline, and changes none', async () => {
  await press(page, 'Remove the imported file');
  await seeText(page, 'See what kinds of pages you keep');
  expect(await axeViolations(page)).toEqual([]);
  await press(page, 'Label my bookmarks');
  await seeText(page, 'There are no bookmarks here yet.');
  await addFolders(page, FOLDERS);
  const before = await wholeTree(page);
  await expect.poll(chart).toEqual(['Discussion 16', 'Shop 16', 'Media 14', 'Reference 4']);
  expect(await wholeTree(page)).toEqual(before);
  expect(extension.requests.filter(({ url }) => /amazon|reddit|youtube|wikipedia|example/.test(url))).toEqual(
    [],
  );
  expect(await axeViolations(page)).toEqual([]);
});

test('search, genre and folder narrow the list together', async () => {
  await page.getByRole('searchbox').fill('TELESCOPE mirror');
  await seeText(page, '2 of 50');
  await press(page, 'Media 1');
  await expect
    .poll(() => rows.getByRole('link').allTextContents())
    .toEqual(['Aligning a telescope mirror - YouTube']);
  await chooseFolder(page, 'Videos');
  await seeText(page, 'No bookmark matches.');
  await press(page, 'Show all');
  await seeText(page, '10 bookmarks');
});

test('the keyboard reaches every folder and every row, though few rows are drawn', async () => {
  await page.getByRole('tree').press('ArrowUp');
  await page.getByRole('heading', { name: 'Forums' }).waitFor();
  await page.keyboard.press('Home');
  await seeText(page, '50 bookmarks');
  expect(await rows.count()).toBeLessThan(30);
  await rows.getByRole('link').first().press('End');
  await expect.poll(() => page.locator(':focus').textContent()).toBe('Radio telescope - Wikipedia');
  for (const key of ['Home', 'ArrowDown', 'Tab', 'Tab']) await page.keyboard.press(key);
  expect(await page.locator(':focus').textContent()).toBe('CSV for spreadsheets');
});

test('an edited bookmark is labelled anew', async () => {
  await page.evaluate(async (link) => {
    const [{ id }] = await chrome.bookmarks.search('Desk lamp');
    await chrome.bookmarks.update(id, link);
  }, video('Desk lamp'));
  await rows.filter({ hasText: 'Desk lamp' }).getByRole('button', { name: 'Media' }).waitFor();
});

test('the view tells topic folders from genre folders, and offers a misfiled bookmark a better one', async () => {
  await press(page, 'Topic or genre');
  await seeText(page, 'This looks like Media; the folder holds Shop.');
  const folder = (name: string) => page.locator('.folder-types li', { hasText: name }).innerText();
  expect(await folder('Forums')).toContain('A kind of page: Discussion');
  expect(await folder('Sourdough')).toContain('A topic');
  expect(await page.locator('.levels li').innerText()).toMatch(/Mixed\. \d+% consistent/);
  await page.emulateMedia({ colorScheme: 'dark' });
  expect(await axeViolations(page)).toEqual([]);
  await press(page, 'Move to “Videos”');
  await seeText(page, 'Nothing looks misfiled.');
});

test('a folder is shown as a grid', async () => {
  await chooseFolder(page, 'Telescopes');
  await press(page, 'Grid');
  await expect.poll(() => page.getByRole('table').getByRole('link').count()).toBe(8);
});

test('folders become a palette, in which the bookmarks are then labelled', async () => {
  await chooseFolder(page, 'All bookmarks');
  await press(page, 'Make a palette from these folders');
  await page.getByRole('checkbox', { name: 'Videos' }).uncheck();
  expect(await axeViolations(page)).toEqual([]);
  await press(page, 'Make a palette of 4 genres');
  await page.getByRole('tree').waitFor({ state: 'detached' });
  await page.evaluate(async () => {
    const palette = location.hash.split('/')[1];
    await chrome.runtime.sendMessage({ name: 'switchPalette', request: { palette } });
    location.hash = 'bookmarks';
  });
  await rows.filter({ hasText: 'Running shoes' }).getByRole('button', { name: 'Shopping' }).waitFor();
});

test('stopping gives the permission back and leaves no label behind', async () => {
  await press(page, 'Stop labelling my bookmarks');
  await seeText(page, 'Label my bookmarks');
  const stored = () =>
    new Promise<string>((resolve) => {
      indexedDB.open('bookmarks').onsuccess = ({ target }) => {
        const request = target.result.transaction('records').objectStore('records').getAll();
        request.onsuccess = () => resolve(JSON.stringify(request.result));
      };
    });
  await expect.poll(() => page.evaluate(stored)).not.toMatch(/https:/);
});
