import { NONE } from '../../core/model/palette.ts';
import { readPalette, writePalette } from '../../core/model/palette-file.ts';
import { inSlices } from '../../core/slices.ts';
import { crossValidate } from '../../core/training/cross-validate.ts';
import type { TrainingOptions } from '../../core/training/options.ts';
import { trainPalette } from '../../core/training/train.ts';
import { mapInSteps, type Work } from '../../core/work.ts';
import { withReading } from '../../reader/reading.ts';
import { draftOf, snippetDraft } from '../../store/palettes/drafts.ts';
import { editForGood } from '../../store/palettes/edit.ts';
import { completeExample, type StoredExample, wholeExamples } from '../../store/palettes/examples.ts';
import { type StoredPalette, storeGuesses, storeModel } from '../../store/palettes/models.ts';
import { ruleFor } from '../../store/palettes/rules.ts';
import { dressed, plainGenres, usableModel } from '../../store/palettes/serving.ts';
import { shippedModel } from '../../store/palettes/shipped-model.ts';
import { readPage } from '../reader/read-page.ts';

export interface Progress {
  signal: AbortSignal;
  report(done: number): void;
}

/** With fewer, a fold could be left with nothing to learn from. */
const FEWEST_TO_CHECK = 4;
const MANY_EXAMPLES = 500;

/** Fetches the pages of examples that came as addresses. Each is stored as it arrives, so none is fetched twice. */
export async function readExamplePages(unread: StoredExample[], { signal, report }: Progress): Promise<void> {
  const shipped = await shippedModel();
  let finished = 0;
  await Promise.all(
    unread.map(async ({ palette, id, address, title, snippet }) => {
      const document = { address, title, snippet };
      const reading = address.kind === 'exact' && (await readPage(address.url, { signal }));
      const draft =
        reading && reading.kind !== 'failed'
          ? draftOf(withReading(document, reading), shipped)
          : snippetDraft(document, 'unreadable');
      signal.throwIfAborted();
      await editForGood((edit) => completeExample(edit, palette, { ...draft, id }));
      report(++finished / unread.length);
    }),
  );
}

async function optionsOf({ definition, imported }: StoredPalette): Promise<TrainingOptions> {
  const { name, base, genres, method, miner, vocabularySize, banned } = definition;
  // An imported model that this version cannot use leaves only the examples to learn from.
  const importedModel = usableModel(imported);
  return {
    name,
    genres: plainGenres(definition),
    base: importedModel ?? (await shippedModel()),
    extend: base === 'imported' ? Boolean(importedModel) : base !== 'none',
    method,
    miner,
    vocabularySize,
    banned,
    pinned: Object.fromEntries(genres.map(({ id, pinned }) => [id, pinned])),
  };
}

export async function examplesOf({ definition }: StoredPalette): Promise<StoredExample[]> {
  const ids = new Set([NONE, ...definition.genres.map(({ id }) => id)]);
  const examples = await wholeExamples(definition.palette);
  return examples.filter(({ genre }) => ids.has(genre));
}

const countWithGenre = (examples: StoredExample[]): number =>
  examples.filter(({ genre }) => genre !== NONE).length;

export async function trainModel(
  stored: StoredPalette,
  examples: StoredExample[],
  { signal, report }: Progress,
): Promise<void> {
  const { palette, lessons } = stored.state;
  if (countWithGenre(examples) === 0) return storeModel(palette, lessons);
  const trained = await inSlices(trainPalette(examples, await optionsOf(stored)), report, signal);
  const bytes = writePalette({ ...trained, sample: undefined });
  // A model that cannot be opened must not replace one that can.
  readPalette(bytes);
  await storeModel(palette, lessons, bytes);
}

/** Pages of one site are left out together, which is the harder test, unless a genre has only one site. */
function* sitesOf(examples: StoredExample[]): Work<string[] | undefined> {
  const sites = yield* mapInSteps(examples, 100, ({ address, id }) => ruleFor(address, 'site') ?? id);
  const first = new Map(examples.map(({ genre }, index) => [genre, sites[index]]));
  const spread = new Set(
    examples.filter(({ genre }, index) => first.get(genre) !== sites[index]).map(({ genre }) => genre),
  );
  return spread.size === first.size ? sites : undefined;
}

/** Cross-validates the model in service. */
export async function checkModel(
  stored: StoredPalette,
  examples: StoredExample[],
  { signal, report }: Progress,
): Promise<void> {
  const { palette, lessons } = stored.state;
  const model = usableModel(stored.current);
  if (!model || countWithGenre(examples) < FEWEST_TO_CHECK) return storeGuesses(palette, lessons, []);
  const folds = examples.length > MANY_EXAMPLES ? 3 : 5;
  const work = crossValidate(examples, await optionsOf(stored), folds, await inSlices(sitesOf(examples)));
  const verdicts = await inSlices(work, report, signal);
  const shown = dressed(model, stored.definition).snippet.columns;
  const guesses = verdicts.map(({ genres: [best], fits }, index) => ({
    example: examples[index].id,
    genre: (fits && shown[model.snippet.columns.indexOf(best.id)]) || NONE,
    p: best.p,
  }));
  await storeGuesses(palette, lessons, guesses);
}
