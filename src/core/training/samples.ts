import { addressOf, hasBody, UNKNOWN_ADDRESS, type WebDocument } from '../document/document.ts';
import type { Palette } from '../model/palette.ts';
import { Reading } from '../model/scores.ts';
import { mapInSteps, portion, type Work } from '../work.ts';
import type { Example } from './example.ts';
import { fitLayer } from './fit-layer.ts';
import { assignFolds } from './folds.ts';
import type { TrainingOptions } from './options.ts';
import { recipeFor } from './recipes.ts';
import { lesserViews, type Sample } from './sample.ts';

export const CALIBRATION_FOLDS = 4;

/** The samples of each stage. One that is blocked has the column after the last genre's, and is only a page. */
export interface Samples {
  heads: Sample[];
  pages: Sample[];
}

const LESSER_VIEW_WEIGHT = 0.15;
/** Beside real search results, a page's own title and description are second best. */
const PAGE_HEAD_WEIGHT = 0.3;
const BACKGROUND_WEIGHT = 0.12;

function groupOf(example: Example): string | undefined {
  const { group, address } = example;
  return (
    group ?? (hasBody(example) && address.kind === 'exact' ? URL.parse(address.url)?.hostname : undefined)
  );
}

export function* readSamples(examples: Example[], columns: string[], genreCount: number): Work<Samples> {
  const folds = assignFolds(
    examples.map(({ genre }) => genre),
    CALIBRATION_FOLDS,
    examples.map(groupOf),
  );
  const mostlyPages = examples.filter(hasBody).length > examples.length / 2;
  const samples: Samples = { heads: [], pages: [] };
  yield* mapInSteps(examples, 5, (document, index) => {
    const { genre, also = [], auxiliary } = document;
    const labels = columns.includes(genre)
      ? [...new Set([genre, ...also])].map((id) => columns.indexOf(id)).filter((column) => column >= 0)
      : [];
    const reading = new Reading(document);
    const sample = { reading, document, labels, weight: 1, fold: folds[index], typical: !auxiliary };
    if (reading.body) samples.pages.push(sample);
    if (labels[0] >= genreCount || (reading.body && auxiliary)) return;
    const head = { ...sample, labels: labels.filter((column) => column < genreCount) };
    if (reading.body && !mostlyPages) {
      samples.heads.push({ ...head, weight: PAGE_HEAD_WEIGHT, typical: false });
      return;
    }
    const views = auxiliary ? [] : lesserViews(reading.shown, index);
    samples.heads.push(
      head,
      ...views.map((view) => ({
        ...head,
        reading: new Reading(view),
        document: view,
        weight: LESSER_VIEW_WEIGHT,
        repeat: true,
      })),
    );
  });
  return samples;
}

/** A pinned word is an example of its genre, all by itself. */
export function pinnedSamples(columns: string[], { pinned = {} }: TrainingOptions): Sample[] {
  return Object.entries(pinned)
    .filter(([genre]) => columns.includes(genre))
    .flatMap(([genre, words]) =>
      words.map((word) => {
        const document = { address: UNKNOWN_ADDRESS, title: word, snippet: word };
        return {
          reading: new Reading(document),
          document,
          labels: [columns.indexOf(genre)],
          weight: 1,
          typical: false,
        };
      }),
    );
}

/** The base's sample of the web, as examples of "none of these". */
export function* backgroundSamples(base: Palette): Work<Sample[]> {
  const lines = new TextDecoder().decode(base.sample).split('\n').filter(Boolean);
  return yield* mapInSteps(lines, 50, (line, index): Sample => {
    const { url, title, snippet } = JSON.parse(line);
    const document = { address: addressOf(url), title, snippet };
    return {
      reading: new Reading(document),
      document,
      labels: [],
      weight: BACKGROUND_WEIGHT,
      fold: index % CALIBRATION_FOLDS,
      typical: true,
    };
  });
}

/** The share of the base's sample that may in truth be of the new genres. */
const LOOKALIKE_SHARE = 0.03;

/** A document with only the fields that `model` has. */
function shownLike({ address, title, snippet }: WebDocument, model: WebDocument): WebDocument {
  return {
    address: model.address.kind === 'unknown' ? model.address : address,
    title: model.title && title,
    snippet: model.snippet && snippet,
  };
}

/**
 * The base's sample as a foil for some examples. It shows the same fields as they do, or a missing
 * title would pass for a genre; and what most resembles them counts for little, or a recipe in it
 * would count against "Recipe".
 */
export function* foilFor(
  examples: Sample[],
  width: number,
  base: Palette,
  options: TrainingOptions,
): Work<Sample[]> {
  const originals = examples.filter(({ repeat, typical }) => typical && !repeat);
  const background = (yield* portion(backgroundSamples(base), 0, 0.3)).flatMap((sample, index) => {
    const document = shownLike(
      sample.document,
      originals[index % originals.length]?.reading.shown ?? sample.document,
    );
    const whole = document.address === sample.document.address && document.title && document.snippet;
    return whole
      ? sample
      : [
          { ...sample, weight: sample.weight / 3 },
          { ...sample, document, reading: new Reading(document), repeat: true, typical: false },
        ];
  });
  const faint = background.map((sample) => ({ ...sample, weight: sample.weight / 10 }));
  const few = examples.filter((_, index) => index % Math.ceil(examples.length / 300) === 0);
  const margins = yield* portion(fitLayer([...few, ...faint], width, recipeFor('head', options)), 0.3, 1);
  const likeness = (sample: Sample): number => Math.max(...sample.reading.scores(margins));
  return background
    .sort((a, b) => likeness(b) - likeness(a))
    .map((sample, rank) =>
      rank < LOOKALIKE_SHARE * background.length ? { ...sample, weight: sample.weight / 100 } : sample,
    );
}
