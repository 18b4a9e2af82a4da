// Writes the stored database and the files of today's formats: npx tsx test/palettes/write-fixtures.ts
// Once a format is released its fixtures stay as they are, and the next version gets a folder of its own.
import { mkdirSync, writeFileSync } from 'node:fs';
import { serialize } from 'node:v8';
import { openDB } from 'idb';
import { readPalette } from '../../src/core/model/palette-file.ts';
import { stripHtml } from '../../src/core/records/strip-html.ts';
import { finish } from '../../src/core/work.ts';
import { allRows } from '../../src/store/palettes/backup.ts';
import { writeBackup } from '../../src/store/palettes/backup-file.ts';
import { correct } from '../../src/store/palettes/corrections.ts';
import { DATABASE_NAME, DATABASE_VERSION } from '../../src/store/palettes/database.ts';
import { snippetDraft } from '../../src/store/palettes/drafts.ts';
import { edit } from '../../src/store/palettes/edit.ts';
import { wholeExamples } from '../../src/store/palettes/examples.ts';
import { exportPalette } from '../../src/store/palettes/exchange.ts';
import { dressed } from '../../src/store/palettes/serving.ts';
import { pinWord } from '../../src/store/palettes/words.ts';
import { foodExample, foodPage, TAUGHT } from './food.ts';
import { foodPalette, stored } from './store.ts';

const folder = `test/palettes/fixtures/${DATABASE_VERSION}`;
mkdirSync(folder, { recursive: true });

const palette = await foodPalette();
await edit(async (change) => {
  const body = { html: stripHtml(foodPage(TAUGHT[0])) };
  await correct(change, palette, { ...snippetDraft(foodExample(TAUGHT[0]), 'page'), body }, 'recipe', 'path');
  await correct(change, 'default', snippetDraft(foodExample(TAUGHT[10])), 'shop', 'site');
  await pinWord(change, palette, 'recipe', 'oven');
});

const { current, definition } = await stored(palette);
const model = dressed(readPalette(current?.bytes ?? new Uint8Array()), definition);
writeFileSync(`${folder}/food.genrelens`, exportPalette(model, definition, []));
writeFileSync(
  `${folder}/food-with-examples.genrelens`,
  exportPalette(model, definition, await wholeExamples(palette)),
);

const backup = {
  created: Date.now(),
  settings: { activePalette: palette, readResultPages: true },
  rows: await allRows(),
};
writeFileSync(`${folder}/backup.jsonl`, finish(writeBackup(backup)).join(''));

const database = await openDB(DATABASE_NAME);
const stores = [...database.objectStoreNames].map(async (name) => ({
  name,
  keyPath: database.transaction(name).store.keyPath,
  keys: await database.getAllKeys(name),
  values: await database.getAll(name),
}));
writeFileSync(`${folder}/database.v8`, serialize(await Promise.all(stores)));
