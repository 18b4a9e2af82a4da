import { expect, test } from 'vitest';
import { FOOD_GENRES, TAUGHT, UNSEEN } from '../palettes/food.ts';
import { foodWeb, search } from '../palettes/web.ts';
import { findControl, launchFirefox, press, shadowTexts } from '../support/firefox.ts';

test('in Firefox, a palette is trained from pasted addresses, and a tag is corrected', async () => {
  const firefox = await launchFirefox(foodWeb);
  try {
    const options = await firefox.openOwn('src/options/index.html#palettes');
    await (await findControl(options, 'Your genres')).type(`${FOOD_GENRES.join(',')}\n`);
    for (const genre of FOOD_GENRES) {
      const add = await findControl(options, `Add to ${genre}`);
      const addresses = TAUGHT.filter((result) => result.genre === genre).map(({ url }) => url);
      await (await findControl(options, 'Addresses')).evaluate(
        (field, value) => Object.assign(field, { value }),
        addresses.join('\n'),
      );
      await add.click();
    }
    const text = () => options.$eval('main', (main) => main.innerText);
    await expect.poll(async () => (await text()).match(/Whole page/g)?.length).toBe(15);

    const results = await firefox.open(search('dinner'));
    const tags = async () => (await shadowTexts(results, 'genrelens-tag')).map((tag) => tag.replace('?', ''));
    await expect.poll(tags).toEqual(UNSEEN.map(({ genre }) => genre));
    await press(results, 'Genre');
    await press(results, 'This is: Food shop');
    await expect.poll(async () => (await tags())[0]).toMatch(/^Food shop/);
  } finally {
    await firefox.close();
  }
}, 240_000);
