import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { ALL_LINKS, FOLDERS } from '../bookmarks/collection.ts';
import { addFolders, importFile, press, removeAll, seeText, wholeTree } from '../bookmarks/driver.ts';
import { until } from '../support/until.ts';
import { type Activity, type Stage, stored } from './activity.ts';

const record = async (page: Page, key: string) => (await stored(page, 'bookmarks', 'records', key))[0];

export const importingBookmarks: Activity = async ({ extension, control }) => {
  const page = await extension.openOptions('bookmarks');
  await seeText(page, 'There are no bookmarks here yet.');
  const linksOf = (round: number) => ALL_LINKS.map(({ url, title }) => ({ url: `${url}#${round}`, title }));
  return {
    async work(round) {
      const links = linksOf(round);
      const anchors = links.map(({ url, title }) => `<DT><A HREF="${url}">${title}</A>`);
      await importFile(
        page,
        `${round}.html`,
        `<!DOCTYPE NETSCAPE-Bookmark-file-1><DL>${anchors.join('\n')}</DL>`,
      );
      const catalogue = () => record(control, 'file catalogue');
      await expect.poll(async () => (await catalogue())?.urls).toEqual(links.map(({ url }) => url));
      const { stamp } = await catalogue();
      await expect.poll(async () => (await record(control, 'file findings'))?.stamp).toBe(stamp);
    },
    async check(round) {
      await seeText(page, new RegExp(`^${round}.html: ${ALL_LINKS.length} bookmarks read, 0 skipped`));
      await seeText(page, `${ALL_LINKS.length} bookmarks`);
    },
    async end() {
      await press(page, 'Remove the imported file');
      await until('the file to be gone', async () => !(await record(control, 'file catalogue')));
    },
  };
};

/** Shops and threads in turns, so that each goes back between others. */
const MIXED = FOLDERS.Shopping.slice(0, 4).flatMap((link, index) => [link, FOLDERS.Forums[index]]);

async function organiser({ extension, control }: Stage) {
  await addFolders(control, { Mixed: MIXED });
  const page = await extension.openOptions('bookmarks');
  const before = await wholeTree(control);
  const phases = async () => ((await record(control, 'journal')) ?? []).map(({ phase }) => phase);
  /** The tree without its ids, which are new for each folder that is made. */
  const shape = async () => (await wholeTree(control)).map((line) => line.split('|').slice(2).join());
  const folderNames = async () =>
    (await record(control, 'browser catalogue'))?.folders.map(({ name }) => name);
  let organised: string[];
  return {
    async plan() {
      await expect.poll(async () => (await folderNames())?.at(-1)).toBe('Mixed');
      await press(page, 'Organise by genre');
      await page.getByRole('checkbox', { name: /out of subfolders/ }).check();
    },
    async move() {
      await press(page, `Move ${MIXED.length} bookmarks`);
      await seeText(page, `${MIXED.length} bookmarks were moved.`);
      await expect.poll(phases).toEqual(['moved']);
    },
    async undo() {
      await press(page, 'Undo');
      await seeText(page, `${MIXED.length} bookmarks are back in their places.`);
      await expect.poll(phases).toEqual([]);
    },
    async checkMoved() {
      const now = await shape();
      organised ??= now;
      expect(now).toHaveLength(before.length + 2);
      expect(now).toEqual(organised);
      await expect.poll(folderNames).toEqual(expect.arrayContaining(['Shop', 'Discussion']));
      await expect.poll(() => page.getByRole('dialog').count()).toBe(0);
    },
    checkUndone: async () => expect(await wholeTree(control)).toEqual(before),
    end: () => removeAll(control),
  };
}

export const moving: Activity = async (stage) => {
  const { plan, move, undo, checkMoved, checkUndone, end } = await organiser(stage);
  async function check() {
    await checkMoved();
    await undo();
    await checkUndone();
  }
  return { prepare: plan, work: move, check, end };
};

export const undoing: Activity = async (stage) => {
  const { plan, move, undo, checkUndone, end } = await organiser(stage);
  return { prepare: () => plan().then(move), work: undo, check: checkUndone, end };
};
