import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { seededRandom } from '../../src/core/random.ts';
import { launch } from '../support/browser.ts';
import type { Activity, Rounds } from './activity.ts';
import { importingBookmarks, moving, undoing } from './bookmarks.ts';
import { importingPalette, restoring, training } from './palettes.ts';
import { reading, tagging, web } from './results.ts';
import { stopper } from './stopper.ts';

/** Training comes last, since it leaves its palette in use. */
const ACTIVITIES = Object.entries<Activity>({
  tagging,
  'reading result pages': reading,
  'importing a bookmark file': importingBookmarks,
  'moving bookmarks': moving,
  'undoing moves': undoing,
  'importing a palette': importingPalette,
  'restoring a backup': restoring,
  training,
});

const stops = Number(process.env.SOAK_STOPS ?? ACTIVITIES.length);
const random = seededRandom(Number(process.env.SOAK_SEED ?? 1));
const shares = Array.from({ length: stops }, random);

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
  console.table(summary);
  await extension.close();
});

for (const [place, [name, activity]] of ACTIVITIES.slice(0, stops).entries())
  describe(name, () => {
    const tally = { steps: 0, stops: 0, 'inside the work': 0 };
    summary[name] = tally;
    let rounds: Rounds;

    async function play(round: number, run: (work: () => Promise<void>) => Promise<void>) {
      await rounds.prepare?.(round);
      await noJobIsLeft();
      await run(() => rounds.work(round).then(noJobIsLeft));
      for (const page of otherPages()) expect(await page.getByRole('alert').allInnerTexts()).toEqual([]);
      await rounds.check(round);
      expect(uncaught.splice(0)).toEqual([]);
    }

    test('left alone', async () => {
      rounds = await activity({ extension, control });
      await play(0, async (work) => {
        tally.steps = await stepsOf(work);
      });
      expect(tally.steps).toBeGreaterThan(0);
    });

    for (const [index, share] of shares.filter((_, at) => at % ACTIVITIES.length === place).entries())
      test(`stop ${index + 1}, at ${Math.floor(100 * share)}% of its steps`, ({ annotate }) =>
        play(index + 1, async (work) => {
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
