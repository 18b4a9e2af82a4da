import { addressOf, type WebDocument } from '../document/document.ts';
import type { Palette } from '../model/palette.ts';
import { mapInSteps, milestones, type Work } from '../work.ts';
import { fitLayer, type Recipe } from './fit-layer.ts';
import { repeatOf, type Sample, sampleOf } from './sample.ts';
import { CALIBRATION_FOLDS } from './samples.ts';

const BACKGROUND_WEIGHT = 0.12;
/** The share of the base's sample that may in truth be of the new genres. */
const LOOKALIKE_SHARE = 0.03;
/** This many samples are enough to find those. */
const LOOKALIKE_MODELS = 300;

const lightened = (sample: Sample, times: number): Sample => ({ ...sample, weight: sample.weight / times });

/** The base's sample of the web, as examples of "none of these". */
export function backgroundSamples(base: Palette): Work<Sample[]> {
  const lines = new TextDecoder().decode(base.sample).split('\n').filter(Boolean);
  return mapInSteps(lines, 50, (line, index): Sample => {
    const { url, title, snippet } = JSON.parse(line);
    const sample = sampleOf({ address: addressOf(url), title, snippet }, []);
    return { ...sample, weight: BACKGROUND_WEIGHT, fold: index % CALIBRATION_FOLDS, typical: true };
  });
}

/** A sample as it is, and again with only the fields that `model` has where that lacks some. */
function shownLike(sample: Sample, model: WebDocument): Sample[] {
  const { address, title, snippet } = sample.document;
  const hasAddress = model.address.kind !== 'unknown';
  if (hasAddress && model.title && model.snippet) return [sample];
  const view = {
    address: hasAddress ? address : model.address,
    title: model.title && title,
    snippet: model.snippet && snippet,
  };
  return [lightened(sample, 3), { ...repeatOf(sample, view), typical: false }];
}

/**
 * The base's sample as a foil for some examples. It shows the same fields as they do, or a missing
 * title would pass for a genre; and what most resembles them counts for little, or a recipe in it
 * would count against "Recipe".
 */
export function* foilFor(examples: Sample[], width: number, base: Palette, recipe: Recipe): Work<Sample[]> {
  const upTo = milestones();
  const models = examples
    .filter(({ repeat, typical }) => typical && !repeat)
    .map(({ reading }) => reading.shown);
  const whole = yield* upTo(0.3, backgroundSamples(base));
  const background = whole.flatMap((sample, index) =>
    shownLike(sample, models[index % models.length] ?? sample.document),
  );

  const few = examples.filter((_, index) => index % Math.ceil(examples.length / LOOKALIKE_MODELS) === 0);
  const faint = background.map((sample) => lightened(sample, 10));
  const margins = yield* upTo(0.9, fitLayer([...few, ...faint], width, recipe));
  const likeness = (sample: Sample): number => Math.max(...sample.reading.scores(margins));
  yield* upTo(1, mapInSteps(background, 50, likeness));
  return background
    .sort((a, b) => likeness(b) - likeness(a))
    .map((sample, rank) => (rank < LOOKALIKE_SHARE * background.length ? lightened(sample, 100) : sample));
}
