import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { seeText } from '../bookmarks/driver.ts';
import { FOOD_GENRES, foodCsv, TAUGHT, UNSEEN } from '../palettes/food.ts';
import {
  button,
  expectFoodTags,
  nameNewGenre,
  newPalette,
  openTag,
  pickFile,
  search,
  storedText,
  tagsOf,
} from '../palettes/web.ts';
import { pierce, pressButton } from '../support/shadow.ts';
import { type Activity, stored } from './activity.ts';

const fixture = (name: string) => readFileSync(`test/palettes/fixtures/1/${name}`);
const rows = (page: Page, store: string) => stored(page, 'palettes', store);

const allTrained = (page: Page) =>
  expect
    .poll(async () => (await rows(page, 'states')).filter((state) => state.needsTraining || state.failure))
    .toEqual([]);

/** Neither file brings examples: training on them would take most of each round, and has rounds of its own. */
function smallBackup() {
  const [header, ...lines] = String(fixture('backup.jsonl')).trim().split('\n').slice(0, -1);
  const kept = lines.filter((line) => ['palettes', 'genres', 'models'].includes(JSON.parse(line).table));
  return [header, ...kept, JSON.stringify({ rows: kept.length })].join('\n');
}

export const restoring: Activity = async ({ extension, control }) => {
  const page = await extension.openOptions('backup');
  const results = await extension.open(search('dinner'));
  const before = await storedText(control);
  const menu = () => control.evaluate<string>(`chrome.storage.session.get('menu').then(({ menu }) => menu)`);
  let undisturbed: string;
  return {
    prepare: () => pickFile(page, 'Choose a backup', smallBackup()),
    async work() {
      await button(page, 'Replace everything with it').click();
      await button(page, 'Undo').waitFor();
      await expect.poll(menu).toContain('Food shop');
      await allTrained(control);
    },
    async check() {
      await expectFoodTags(results);
      const restored = await storedText(control);
      undisturbed ??= restored;
      expect(restored).toBe(undisturbed);
      await button(page, 'Undo').click();
      await expect.poll(() => tagsOf(results)).not.toContain(UNSEEN.at(-1)?.genre);
      await expect.poll(menu).not.toContain('Food shop');
      expect(await storedText(control)).toBe(before);
    },
  };
};

export const importingPalette: Activity = async ({ extension, control }) => {
  const page = await extension.openOptions('palettes');
  return {
    prepare: () => pickFile(page, 'Choose a palette file', fixture('food.genrelens')),
    async work() {
      await button(page, 'Import').click();
      await button(page, 'Undo').waitFor();
      await allTrained(control);
    },
    async check() {
      await button(page, 'Use Food').waitFor();
      expect(await rows(control, 'palettes')).toHaveLength(1);
      expect(await rows(control, 'genres')).toHaveLength(FOOD_GENRES.length);
      await button(page, 'Undo').click();
      await expect.poll(() => rows(control, 'palettes')).toEqual([]);
      await allTrained(control);
    },
  };
};

/** A genre that starts a palette of its own, since that takes two edits and neither is safe to repeat. */
export const correcting: Activity = async ({ extension, control }) => {
  const page = await extension.open(search('dinner'));
  const nameOf = (round: number) => `Dish ${round}`;
  const before = await storedText(control);
  const options = await extension.openOptions('palettes');
  return {
    async prepare(round) {
      await page.bringToFront();
      await openTag(page, 0);
      await nameNewGenre(page, nameOf(round));
    },
    async work(round) {
      await pressButton(page, 'Start a new palette');
      await pierce(page.getByRole('button', { name: 'Undo' }));
      await expect.poll(async () => (await tagsOf(page))[0]).toContain(nameOf(round));
      await allTrained(control);
    },
    async check() {
      for (const store of ['palettes', 'genres', 'examples', 'corrections'])
        expect(await rows(control, store), store).toHaveLength(1);
      await page.keyboard.press('Escape');
      const [{ palette }] = await rows(control, 'palettes');
      await options.goto(`${options.url().split('#')[0]}#palettes/${palette}`);
      await button(options, 'Delete the palette').click();
      await expect.poll(() => storedText(control)).toBe(before);
      await expect.poll(async () => (await tagsOf(page)).at(-1)).toContain('Shop');
    },
  };
};

/** Each round adds one address, whose page is fetched, learnt from and cross-validated. */
export const training: Activity = async ({ extension, control }) => {
  const page = await newPalette(extension, FOOD_GENRES.slice(0, 2).join(', '));
  const isAtRest = () => seeText(page, /^Trained on /);
  const addressOf = (round: number) => `https://lesson${round}.example/stew`;
  await pickFile(page, 'CSV or JSON Lines', foodCsv(TAUGHT.slice(3, 7)));
  await isAtRest();
  const [{ palette }] = await rows(control, 'palettes');
  const own = async (store: string) => (await rows(control, store)).filter((row) => row.palette === palette);
  const model = async () => (await own('models')).find(({ id }) => id === 'current');
  let count: number;
  return {
    async prepare(round) {
      count = (await own('examples')).length + 1;
      await page.getByLabel('Addresses').fill(addressOf(round));
    },
    async work() {
      await button(page, /^Add to (Recipe|Restaurant review)$/).click();
      await expect.poll(async () => (await model()).guesses?.length).toBe(count);
      await isAtRest();
    },
    async check(round) {
      const url = addressOf(round);
      const examples = await own('examples');
      expect(examples).toHaveLength(count);
      expect(examples.filter(({ address }) => address.url === url)).toMatchObject([{ kind: 'page' }]);
      expect(await own('states')).toMatchObject([{ needsTraining: false, lessons: (await model()).lessons }]);
      expect(extension.requests.filter((seen) => seen.url === url).length).toBeLessThanOrEqual(2);
    },
  };
};
