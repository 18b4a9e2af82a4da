import { readFileSync } from 'node:fs';
import { deserialize } from 'node:v8';
import fc from 'fast-check';
import { openDB } from 'idb';
import { beforeEach, describe, expect, test } from 'vitest';
import { InputError } from '../../src/core/input-error.ts';
import { classify } from '../../src/core/model/classify.ts';
import { finish } from '../../src/core/work.ts';
import { allRows, replaceAllRows } from '../../src/store/palettes/backup.ts';
import { readBackup, writeBackup } from '../../src/store/palettes/backup-file.ts';
import { DATABASE_NAME } from '../../src/store/palettes/database.ts';
import { listPalettes } from '../../src/store/palettes/definitions.ts';
import { snippetDraft } from '../../src/store/palettes/drafts.ts';
import { edit, undo } from '../../src/store/palettes/edit.ts';
import { wholeExamples } from '../../src/store/palettes/examples.ts';
import { importPalette, previewImport } from '../../src/store/palettes/exchange.ts';
import { servingModel } from '../../src/store/palettes/serving.ts';
import { FOOD_GENRES, foodExample, TAUGHT } from './food.ts';
import { emptyDatabase, foodPalette, stored } from './store.ts';

beforeEach(emptyDatabase);

const fixture = (name: string) => new Uint8Array(readFileSync(`test/palettes/fixtures/1/${name}`));
const BACKUP = new TextDecoder().decode(fixture('backup.jsonl'));

async function expectFoodModel(palette: string) {
  const model = await servingModel(await stored(palette), () => Promise.reject(new Error('No usable model')));
  expect(model.genres.map(({ name }) => name)).toEqual(FOOD_GENRES);
  expect(classify(model, foodExample(TAUGHT[1])).genres[0].id).toBe('recipe');
}

async function expectFixtureData() {
  const [, , { palette, name, genres }] = await listPalettes();
  expect([name, genres[0].pinned]).toEqual(['Food', ['oven']]);
  const examples = await wholeExamples(palette);
  expect(examples.map(({ title }) => title).sort()).toEqual(TAUGHT.map(({ title }) => title).sort());
  expect(examples.filter(({ html }) => html?.includes('<h1>Easy Lentil Soup'))).toHaveLength(1);
  expect([...(await stored(palette)).state.rules]).toEqual([['path spoonful.example/recipes', 'recipe']]);
  expect([...(await stored('default')).state.rules]).toEqual([['site pantrybox.example', 'shop']]);
  await expectFoodModel(palette);
}

describe('what version 1 wrote still opens', () => {
  test('its database', async () => {
    const database = await openDB(DATABASE_NAME, 1, {
      upgrade(created) {
        for (const { name, keyPath, keys, values } of deserialize(fixture('database.v8'))) {
          const store = created.createObjectStore(name, { keyPath });
          for (const [index, value] of values.entries()) store.put(value, keyPath ? undefined : keys[index]);
        }
      },
    });
    database.close();
    await expectFixtureData();
  });

  test('its backup, which replaces what was there until it is undone', async () => {
    await foodPalette();
    const before = await allRows();
    const restored = await edit((change) => replaceAllRows(change, finish(readBackup(BACKUP)).rows));
    expect(await listPalettes()).toHaveLength(3);
    await expectFixtureData();
    await undo(restored.undo);
    expect(await allRows()).toEqual(before);
  });

  test.each([
    ['food.genrelens', 0],
    ['food-with-examples.genrelens', 15],
  ])('its palette file %s', async (name, count) => {
    const preview = previewImport(fixture(name));
    const drafts = preview.examples.map((example) => ({ ...snippetDraft(example), genre: example.genre }));
    const { result } = await edit((change) => importPalette(change, preview, 'Food', drafts));
    expect(await wholeExamples(result)).toHaveLength(count);
    await expectFoodModel(result);
  });
});

test('a backup is written as it was read, whatever line ends it has been given', () => {
  const backup = finish(readBackup(BACKUP.replaceAll('\n', '\r\n\r\n')));
  expect(finish(readBackup(finish(writeBackup(backup)).join('')))).toEqual(finish(readBackup(BACKUP)));
});

test.each([
  ['backup_foreign', '{"bookmarks":[]}'],
  ['backup_foreign', ''],
  ['backup_newer', BACKUP.replace('"version":1', '"version":2')],
  ['backup_truncated', BACKUP.slice(0, BACKUP.length / 2)],
  ['backup_truncated', BACKUP.replace(/.*\n$/, '')],
  ['backup_damaged', BACKUP.replace(/\n.*"examples".*/, '')],
  ['backup_damaged', BACKUP.replace('"colour":"#', '"colour":"url(')],
  ['backup_damaged', BACKUP.replace(/("bytes":".{400}).{8}/, '$1AAAAAAAA')],
  ['backup_damaged', BACKUP.replace(/("palettes".*"palette":")/, '$1other')],
])('refuses a backup as %s', (code, text) => {
  expect(() => finish(readBackup(text))).toThrow(expect.objectContaining({ code }));
});

test('a changed backup gives all its rows or an input error', () => {
  const change = fc.tuple(fc.nat(BACKUP.length), fc.nat(40), fc.string({ maxLength: 3 }));
  fc.assert(
    fc.property(change, ([at, length, inserted]) => {
      try {
        const { rows } = finish(readBackup(BACKUP.slice(0, at) + inserted + BACKUP.slice(at + length)));
        expect(rows.examples).toHaveLength(16);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    }),
    { seed: 5, numRuns: 200 },
  );
});
