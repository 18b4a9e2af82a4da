import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { seededRandom } from '../../src/core/random.ts';
import { launch } from '../support/browser.ts';
import type { Activity, Rounds } from './activity.ts';
import { importingBookmarks, moving, undoing } from './bookmarks.ts';
import { correcting, importingPalette, restoring, training } from './palettes.ts';
import { reading, tagging, web } from './results.ts';
import { stopper } from './stopper.ts';

/** Each with the step at which a stop is most delicate. Training comes last, since it leaves its palette in use. */
const ACTIVITIES: [name: string, Activity, delicateStep: string][] = [
  ['tagging', tagging, 'labelResults 1'],
  ['reading result pages', reading, 'fetch 7'],
  ['importing a bookmark file', importingBookmarks, 'database.put 2'],
  ['moving bookmarks', moving, 'database.put 1'],
  ['undoing moves', undoing, 'undoBookmarkMoves 1'],
  ['importing a palette', importingPalette, 'palettesChanged 1'],
  ['restoring a backup', restoring, 'palettesChanged 1'],
  // Between storing the correction and answering.
  ['correcting', correcting, 'storage.local.set 2'],
  // Between storing the last result and announcing it.
  ['training', training, 'storage.local.set 4'],
];

// `npm run soak` sets these. Without them, each activity is stopped once, at its delicate step.
const { SOAK_STOPS = 0, SOAK_SEED = 1 } = process.env;
const shares = Array.from({ length: Number(SOAK_STOPS) }, seededRandom(Number(SOAK_SEED)));

const extension = await launch({ grant: ['bookmarks', 'https://*/*'], route: web });
const control = await extension.open(`chrome-extension://${extension.extensionId}/manifest.json`);
const { stepsOf, stopDuring } = stopper(extension, control);
const uncaught: Error[] = [];
extension.context.on('weberror', (error) => uncaught.push(error.error()));
const summary: Record<string, { steps: number; stops: number; 'inside the work': number }> = {};

const otherPages = () => extension.context.pages().filter((page) => page !== control);
const closeOtherPages = () => Promise.all(otherPages().map((page) => page.close()));
const noJobIsLeft = () => expect.poll(() => control.evaluate('chrome.alarms.getAll()')).toEqual([]);

beforeAll(closeOtherPages);
afterAll(async () => {
  if (SOAK_STOPS) console.table(summary);
  await extension.close();
});

for (const [place, [name, activity, delicateStep]] of ACTIVITIES.entries())
  describe(name, () => {
    const tally = { steps: 0, stops: 0, 'inside the work': 0 };
    summary[name] = tally;
    let rounds: Rounds;
    let played = 0;

    async function play(run: (work: () => Promise<void>) => Promise<void>) {
      const round = played++;
      await rounds.prepare?.(round);
      await noJobIsLeft();
      await run(() => rounds.work(round).then(noJobIsLeft));
      for (const page of otherPages()) expect(await page.getByRole('alert').allInnerTexts()).toEqual([]);
      await rounds.check(round);
      expect(uncaught.splice(0)).toEqual([]);
    }

    test(SOAK_STOPS ? 'left alone' : `stopped at ${delicateStep}`, async () => {
      rounds = await activity({ extension, control });
      if (!SOAK_STOPS)
        return play(async (work) =>
          expect(await stopDuring(work, delicateStep, rounds.beforeStop)).toBeDefined(),
        );
      // The first round also takes steps that are never needed again.
      await play((work) => work());
      await play(async (work) => {
        tally.steps = await stepsOf(work);
      });
    });

    for (const [index, share] of shares.filter((_, at) => at % ACTIVITIES.length === place).entries())
      test(`stop ${index + 1}, at ${Math.floor(100 * share)}% of its steps`, ({ annotate }) =>
        play(async (work) => {
          const step = await stopDuring(work, Math.ceil(share * tally.steps), rounds.beforeStop);
          await annotate(step ? `stopped at ${step}` : 'stopped after the work');
          tally.stops++;
          if (step) tally['inside the work']++;
        }));

    afterAll(async () => {
      await rounds.end?.();
      await closeOtherPages();
    });
  });
