import { afterEach, beforeEach, expect, test } from 'vitest';
import { FOOD_GENRES, TAUGHT } from '../palettes/food.ts';
import {
  button,
  correctTag,
  expectFoodTags,
  foodWeb,
  nameNewGenre,
  newPalette,
  openTag,
  search,
} from '../palettes/web.ts';
import { type Extension, launch } from '../support/browser.ts';
import { pierce, pressButton } from '../support/shadow.ts';

let extension: Extension;
beforeEach(async () => {
  extension = await launch({ route: foodWeb, grantOnRequest: ['https://*/*'] });
});
afterEach(() => extension.close());

const pageRequests = () =>
  extension.requests.filter(({ url }) => /\.example\//.test(url)).map(({ url }) => url);

test('a first palette from pasted addresses: name the genres, then paste and add for each', async () => {
  const options = await newPalette(extension, FOOD_GENRES.join(', '));
  for (const genre of FOOD_GENRES) {
    const add = button(options, `Add to ${genre}`);
    await add.waitFor();
    const addresses = TAUGHT.filter((result) => result.genre === genre).map(({ url }) => url);
    await options.getByLabel('Addresses').fill(addresses.join('\n'));
    await add.click();
    await options.getByText(`Added 5 examples to ${genre}.`).waitFor();
  }
  await options.close();

  await expectFoodTags(await extension.open(search('dinner')));
  await expect.poll(() => pageRequests().sort()).toEqual(TAUGHT.map(({ url }) => url).sort());
});

test('a first palette from tags alone, without the options page or a request to any site', async () => {
  const page = await extension.context.newPage();
  for (const genre of FOOD_GENRES) {
    await page.goto(search(genre));
    await openTag(page, 0);
    await nameNewGenre(page, genre);
    if (genre === FOOD_GENRES[0]) await pressButton(page, 'Start a new palette');
    else await page.keyboard.press('Enter');
    await pierce(page.getByRole('button', { name: `This is: ${genre}`, pressed: true }));
    await page.keyboard.press('Escape');
    for (let index = 1; index < 5; index++) {
      await correctTag(page, index, genre);
      await page.keyboard.press('Escape');
    }
  }
  await page.goto(search('dinner'));
  await expectFoodTags(page);
  expect(pageRequests()).toEqual([]);
});
