import type { Layer, Reach } from '../model/layers.ts';
import type { Palette } from '../model/palette.ts';
import { mapInSteps, milestones, type Work } from '../work.ts';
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
/** Roughly how much longer a page takes, for the progress shown. */
const HEADS_A_PAGE = 5;

/** What is to be learned: `pageColumns` are `columns`, perhaps with BLOCKED after them. */
export interface Task extends Samples {
  columns: string[];
  pageColumns: string[];
}

interface Margins {
  head: Layer;
  page?: Layer;
}

/** One stage's margins, from all samples but those of one fold. */
function* fitMargins(task: Task, reach: Reach, options: TrainingOptions, heldFold?: number): Work<Layer> {
  const upTo = milestones();
  const final = heldFold === undefined;
  const [all, columns] = reach === 'head' ? [task.heads, task.columns] : [task.pages, task.pageColumns];
  const samples = all.filter(({ fold }) => final || fold !== heldFold);
  const originals = samples.filter(({ repeat }) => !repeat);
  const recipe = recipeFor(reach, options);
  const mining = { ...options, reach, miner: recipe.miner, size: CORE_VOCABULARY_SIZE, leastLift: 2 };
  const core = yield* upTo(0.05, mineCore(originals, columns, mining));
  if (final) yield* upTo(0.1, nameTerms(core, originals, options.pinned));
  const supports = [...recipe.supports, { layer: core, gain: CONCENTRATION_GAIN }];
  return yield* upTo(1, fitLayer(samples, columns.length, { ...recipe, supports }));
}

function* fitBoth(task: Task, options: TrainingOptions, heldFold?: number): Work<Margins> {
  const upTo = milestones();
  const headShare = task.heads.length / (task.heads.length + HEADS_A_PAGE * task.pages.length);
  const head = yield* upTo(headShare, fitMargins(task, 'head', options, heldFold));
  if (task.pages.length === 0) return { head };
  return { head, page: yield* upTo(1, fitMargins(task, 'page', options, heldFold)) };
}

function heldOutOf(samples: Sample[], heldFold: number, layers: Layer[]): Work<HeldOut[]> {
  const held = samples.filter(({ fold, typical }) => fold === heldFold && typical);
  return mapInSteps(held, 5, ({ reading, labels, weight }) => ({
    margins: layers.map((layer) => reading.scores(layer)),
    labels,
    weight,
  }));
}

function roundsOfCalibration({ heads, pages }: Samples, { base, thorough }: TrainingOptions): number {
  const samples = pages.length > 0 ? pages : heads;
  const examples = samples.filter(({ typical, repeat, labels }) => typical && !repeat && labels.length > 0);
  const wanted = thorough ? Infinity : ENOUGH_HELD_OUT[base ? 'onBase' : 'fromScratch'];
  return Math.min(CALIBRATION_FOLDS, Math.ceil((CALIBRATION_FOLDS * wanted) / examples.length));
}

/**
 * Learns both stages: margins from the zones' vocabularies and their concentration, then a calibration
 * on examples that those margins had not seen.
 */
export function* learnZones(task: Task, options: TrainingOptions): Work<Pick<Palette, 'snippet' | 'page'>> {
  const { heads, pages, columns, pageColumns } = task;
  const upTo = milestones();
  const rounds = roundsOfCalibration(task, options);
  const heldHeads: HeldOut[][] = [];
  const heldPages: HeldOut[][] = [];
  for (let fold = 0; fold < rounds; fold++) {
    const mark = (0.95 * (fold + 1)) / (rounds + 1);
    const { head, page } = yield* upTo(mark, fitBoth(task, options, fold));
    heldHeads.push(yield* upTo(mark, heldOutOf(heads, fold, [head])));
    if (page) heldPages.push(yield* upTo(mark, heldOutOf(pages, fold, [page, head])));
  }
  const { head, page } = yield* upTo(0.95, fitBoth(task, options));

  const knowsNone = heads.some(({ labels }) => labels.length === 0);
  const snippet = knowsNone
    ? openStage(columns, head, heldHeads.flat())
    : closedStage(columns, [head], heldHeads.flat());
  return {
    snippet: yield* upTo(0.98, snippet),
    page: page && (yield* upTo(1, closedStage(pageColumns, [page, head], heldPages.flat()))),
  };
}
