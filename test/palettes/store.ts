import 'fake-indexeddb/auto';
import { deleteDB } from 'idb';
import { writePalette } from '../../src/core/model/palette-file.ts';
import { trainPalette } from '../../src/core/training/train.ts';
import { finish } from '../../src/core/work.ts';
import { DATABASE_NAME } from '../../src/store/palettes/database.ts';
import { snippetDraft } from '../../src/store/palettes/drafts.ts';
import { edit } from '../../src/store/palettes/edit.ts';
import { addNamedExamples, wholeExamples } from '../../src/store/palettes/examples.ts';
import { loadPalette, storeModel } from '../../src/store/palettes/models.ts';
import { createEmptyPalette } from '../../src/store/palettes/palettes.ts';
import { foodExample, TAUGHT } from './food.ts';

export const emptyDatabase = () => deleteDB(DATABASE_NAME);

export async function stored(palette: string) {
  const found = await loadPalette(palette);
  if (!found) throw new Error(`No palette ${palette}`);
  return found;
}

/** Trains from scratch, which keeps the model small. */
export async function train(palette: string) {
  const { lessons } = (await stored(palette)).state;
  await storeModel(palette, lessons, writePalette(finish(trainPalette(await wholeExamples(palette)))));
}

export async function foodPalette() {
  const drafts = TAUGHT.map((result) => ({ ...snippetDraft(foodExample(result)), genre: result.genre }));
  const { result: palette } = await edit(async (change) => {
    const id = await createEmptyPalette(change, 'Food');
    await addNamedExamples(change, id, drafts);
    return id;
  });
  await train(palette);
  return palette;
}
