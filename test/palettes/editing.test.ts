import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { addressOf } from '../../src/core/document/document.ts';
import { classify } from '../../src/core/model/classify.ts';
import { readPalette } from '../../src/core/model/palette-file.ts';
import { allRows } from '../../src/store/palettes/backup.ts';
import { saveRule } from '../../src/store/palettes/corrections.ts';
import { snippetDraft } from '../../src/store/palettes/drafts.ts';
import { type Edit, edit, forgetOldUndo, undo } from '../../src/store/palettes/edit.ts';
import { addExamples, deleteExamples, wholeExamples } from '../../src/store/palettes/examples.ts';
import { changeGenre, ensureGenre, removeGenre } from '../../src/store/palettes/genres.ts';
import { LIMITS } from '../../src/store/palettes/limits.ts';
import { markPalette, storeModel, swapModels } from '../../src/store/palettes/models.ts';
import {
  changePalette,
  createEmptyPalette,
  deletePalette,
  duplicatePalette,
} from '../../src/store/palettes/palettes.ts';
import { dressed } from '../../src/store/palettes/serving.ts';
import { banWord, pinWord } from '../../src/store/palettes/words.ts';
import { foodExample, UNSEEN } from './food.ts';
import { emptyDatabase, foodPalette, stored, train } from './store.ts';

let palette: string;
beforeEach(async () => {
  await emptyDatabase();
  palette = await foodPalette();
});
afterEach(() => {
  vi.restoreAllMocks();
});

const draft = (path: string | number) => ({
  ...snippetDraft({ address: addressOf(`a.example/${path}`) }),
  genre: 'recipe',
});

const times = (count: number) => Array.from({ length: count }, (_, index) => index);
const siteRules = (count: number) =>
  times(count).map((n) => ({ palette, id: `site s${n}.example`, genre: 'recipe', added: n }));

async function verdictOnRecipe() {
  const { current, definition } = await stored(palette);
  return classify(
    dressed(readPalette(current?.bytes ?? new Uint8Array()), definition),
    foodExample(UNSEEN[0]),
  );
}

test.each<[string, (change: Edit) => Promise<unknown>]>([
  ['deleting the palette', (change) => deletePalette(change, palette)],
  ['removing a genre', (change) => removeGenre(change, palette, 'recipe')],
  ['merging genres', (change) => removeGenre(change, palette, 'recipe', 'food-shop')],
  ['deleting an example', (change) => deleteExamples(change, palette, ['page a.example/page'])],
  ['duplicating', (change) => duplicatePalette(change, palette, 'Food')],
  ['pinning', (change) => pinWord(change, palette, 'recipe', 'Oven')],
])('%s can be undone', async (_, work) => {
  await edit((change) =>
    addExamples(change, palette, [{ ...draft('page'), kind: 'page', body: { html: '<p>Stir' } }]),
  );
  const before = await allRows();
  const done = await edit(work);
  expect(await allRows()).not.toEqual(before);
  await undo(done.undo);
  expect(await allRows()).toEqual(before);
  expect((await stored(palette)).state.size).toBe(7);
});

test.each([49, 50, 101])('training reads each of %i examples once, with its page', async (count) => {
  const pages = Array.from({ length: count }, (_, index) => `<p>${index}`);
  const drafts = pages.map((html, index) => ({
    ...snippetDraft({ address: addressOf(`a.example/${index}`) }, 'page'),
    body: { html },
    genre: 'shop',
  }));
  await edit((change) => addExamples(change, 'default', drafts));
  expect((await wholeExamples('default')).map(({ html }) => html).sort()).toEqual(pages.sort());
});

test('what was deleted is gone for good after a day', async () => {
  const done = await edit((change) => deletePalette(change, palette));
  vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 25 * 3_600_000);
  await forgetOldUndo();
  await expect(undo(done.undo)).rejects.toMatchObject({ code: 'undo_expired' });
});

test('merging and removing show before any training', async () => {
  await edit((change) => removeGenre(change, palette, 'recipe', 'food-shop'));
  expect((await verdictOnRecipe()).genres[0].id).toBe('food-shop');
  await edit((change) => removeGenre(change, palette, 'food-shop'));
  expect((await verdictOnRecipe()).fits).toBe(false);
  await expect(edit((change) => removeGenre(change, palette, 'restaurant-review'))).rejects.toMatchObject({
    code: 'genre_last',
  });
});

test('names and colours need no training, but words do', async () => {
  await edit((change) => changePalette(change, palette, () => ({ name: 'Dinner' })));
  await edit((change) => changeGenre(change, palette, 'recipe', () => ({ name: 'Dish', colour: '#000000' })));
  expect((await stored(palette)).state.needsTraining).toBe(false);
  await edit((change) => pinWord(change, palette, 'recipe', 'Oven'));
  await edit((change) => banWord(change, palette, 'oven'));
  const { state, definition } = await stored(palette);
  expect([state.needsTraining, definition.banned, definition.genres[0].pinned]).toEqual([true, ['oven'], []]);
});

test('a genre is found in any letter case, and gets no id that means something else', async () => {
  const idOf = async (name: string) => (await edit((change) => ensureGenre(change, palette, name))).result;
  expect(await idOf(' FOOD  shop ')).toBe('food-shop');
  expect([await idOf('Blocked'), await idOf('Constructor')]).toEqual(['blocked-2', 'constructor-2']);
  await expect(
    edit((change) => changeGenre(change, palette, 'recipe', () => ({ name: 'food shop' }))),
  ).rejects.toMatchObject({ code: 'genre_taken' });
});

test('the last model serves until a new one is stored, and can be brought back', async () => {
  const first = (await stored(palette)).current;
  await edit((change) => addExamples(change, palette, [draft(1)]));
  const overtaken = (await stored(palette)).state.lessons;
  await edit((change) => addExamples(change, palette, [draft(2)]));
  await storeModel(palette, overtaken, new Uint8Array(4));
  await markPalette(palette, { needsTraining: false });
  await train(palette);
  expect((await stored(palette)).current).toEqual(first);

  await markPalette(palette, { needsTraining: true });
  await train(palette);
  expect((await stored(palette)).current?.bytes).not.toEqual(first?.bytes);
  await swapModels(palette);
  expect(await stored(palette)).toMatchObject({ current: first, state: { needsTraining: false } });
});

test('a write that fails halfway changes nothing, beside 2,000 corrections', async () => {
  await edit((change) => change.put('corrections', siteRules(2000)));
  const before = [await allRows(), await stored(palette)];
  const { put } = IDBObjectStore.prototype;
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (this: IDBObjectStore, ...values) {
    if (this.name === 'states') throw new DOMException('', 'QuotaExceededError');
    return put.apply(this, values);
  });
  await expect(
    edit((change) => saveRule(change, palette, 'site s1.example', 'food-shop')),
  ).rejects.toMatchObject({ code: 'storage_full' });
  expect([await allRows(), await stored(palette)]).toEqual(before);
});

test.each<[keyof typeof LIMITS, (change: Edit) => Promise<unknown>]>([
  [
    'genres',
    async (change) => {
      for (const n of times(LIMITS.genres - 2)) await ensureGenre(change, palette, `Genre ${n}`);
    },
  ],
  [
    'palettes',
    async (change) => {
      for (const n of times(LIMITS.palettes)) await createEmptyPalette(change, `Palette ${n}`);
    },
  ],
  ['examples', (change) => addExamples(change, palette, times(LIMITS.examples + 1).map(draft))],
  [
    'pages',
    (change) => change.put('examples', { ...draft(1), palette, added: 0, size: LIMITS.pages * 2 ** 20 + 1 }),
  ],
  ['corrections', (change) => change.put('corrections', siteRules(LIMITS.corrections + 1))],
])('refuses too many %s and stores none of them', async (what, work) => {
  const before = await allRows();
  await expect(edit(work)).rejects.toMatchObject({ code: `limit_${what}` });
  expect(await allRows()).toEqual(before);
});
