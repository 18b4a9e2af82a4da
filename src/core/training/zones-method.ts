import type { Layer, Reach } from '../model/layers.ts';
import type { Palette } from '../model/palette.ts';
import { portion, type Work } from '../work.ts';
import type { HeldOut } from './calibration.ts';
import { fitLayer } from './fit-layer.ts';
import { mineCore, nameTerms } from './mining.ts';
import type { TrainingOptions } from './options.ts';
import { recipeFor } from './recipes.ts';
import type { Sample } from './sample.ts';
import { CALIBRATION_FOLDS, type Samples } from './samples.ts';
import { closedStage, openStage } from './stages.ts';

const CORE_VOCABULARY_SIZE = 40;
const CONCENTRATION_GAIN = 0.3;
/** Held-out examples beyond this many hardly improve a calibration. */
const ENOUGH_HELD_OUT = { fromScratch: 500, onBase: 50 };

interface Margins {
  head: Layer;
  page?: Layer;
}

function* fitMargins(
  samples: Sample[],
  columns: string[],
  reach: Reach,
  options: TrainingOptions,
  final: boolean,
): Work<Layer> {
  // Trimming to the budget changes margins too little to be worth it in the rounds of calibration.
  const recipe = recipeFor(reach, final ? options : { ...options, budget: undefined });
  const originals = samples.filter(({ repeat }) => !repeat);
  const { pinned, banned } = options;
  const core = yield* portion(
    mineCore(originals, columns, {
      reach,
      miner: recipe.miner,
      size: CORE_VOCABULARY_SIZE,
      leastLift: 2,
      pinned,
      banned,
    }),
    0,
    0.05,
  );
  if (final) yield* portion(nameTerms(core, originals, pinned), 0.05, 0.1);
  const supports = [...recipe.supports, { layer: core, gain: CONCENTRATION_GAIN }];
  return yield* portion(fitLayer(samples, columns.length, { ...recipe, supports }), 0.1, 1);
}

/**
 * Learns both stages: margins from the zones' vocabularies and their concentration, then a calibration
 * on examples that those margins had not seen. `pageColumns` are `columns`, perhaps with BLOCKED after them.
 */
export function* learnZones(
  { heads, pages }: Samples,
  columns: string[],
  pageColumns: string[],
  options: TrainingOptions,
): Work<Pick<Palette, 'snippet' | 'page'>> {
  function* fitWithout(fold?: number): Work<Margins> {
    const kept = (sample: Sample): boolean => fold === undefined || sample.fold !== fold;
    const middle = heads.length / (heads.length + 5 * pages.length);
    const head = yield* portion(
      fitMargins(heads.filter(kept), columns, 'head', options, fold === undefined),
      0,
      middle,
    );
    if (pages.length === 0) return { head };
    return {
      head,
      page: yield* portion(
        fitMargins(pages.filter(kept), pageColumns, 'page', options, fold === undefined),
        middle,
        1,
      ),
    };
  }

  const typical = (pages.length > 0 ? pages : heads).filter(
    (sample) => sample.typical && !sample.repeat && sample.labels.length > 0,
  );
  const folds = options.thorough
    ? CALIBRATION_FOLDS
    : Math.min(
        CALIBRATION_FOLDS,
        Math.ceil(
          (CALIBRATION_FOLDS * ENOUGH_HELD_OUT[options.base ? 'onBase' : 'fromScratch']) / typical.length,
        ),
      );
  const heldHeads: HeldOut[] = [];
  const heldPages: HeldOut[] = [];
  const round = 0.95 / (folds + 1);
  for (let fold = 0; fold < folds; fold++) {
    const { head, page } = yield* portion(fitWithout(fold), fold * round, (fold + 1) * round);
    const held = (samples: Sample[], layers: Layer[]): HeldOut[] =>
      samples
        .filter((sample) => sample.fold === fold && sample.typical)
        .map(({ reading, labels, weight }) => ({
          margins: layers.map((layer) => reading.scores(layer)),
          labels,
          weight,
        }));
    heldHeads.push(...held(heads, [head]));
    if (page) heldPages.push(...held(pages, [page, head]));
  }
  const { head, page } = yield* portion(fitWithout(), folds * round, 0.95);

  const snippet = heads.some(({ labels }) => labels.length === 0)
    ? openStage(columns, head, heldHeads)
    : closedStage(columns, [head], heldHeads);
  return {
    snippet: yield* portion(snippet, 0.95, 0.98),
    page: page && (yield* portion(closedStage(pageColumns, [page, head], heldPages), 0.98, 1)),
  };
}
