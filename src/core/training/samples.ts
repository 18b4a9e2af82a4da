import { hasBody, UNKNOWN_ADDRESS } from '../document/document.ts';
import { groupBy } from '../group-by.ts';
import { mapInSteps, type Work } from '../work.ts';
import type { Example } from './example.ts';
import { assignFolds } from './folds.ts';
import type { TrainingOptions } from './options.ts';
import { lesserViews, repeatOf, type Sample, sampleOf } from './sample.ts';

export const CALIBRATION_FOLDS = 4;

/** The samples of each stage. One that is blocked has the column after the last genre's, and is only a page. */
export interface Samples {
  heads: Sample[];
  pages: Sample[];
}

const LESSER_VIEW_WEIGHT = 0.15;
const AUXILIARY_WEIGHT = 0.35;
/** Beside real search results, a page's own title and description are second best. */
const PAGE_HEAD_WEIGHT = 0.3;

function groupOf(example: Example): string | undefined {
  const { group, address } = example;
  return (
    group ?? (hasBody(example) && address.kind === 'exact' ? URL.parse(address.url)?.hostname : undefined)
  );
}

/** A genre that has only a site or two is split anyway: held out whole, it would leave nothing to learn it from. */
function foldsOf(examples: Example[]): number[] {
  const narrow = new Set<string>();
  for (const [genre, own] of groupBy(examples, (example) => example.genre)) {
    if (new Set(own.map((example) => groupOf(example) ?? example)).size < CALIBRATION_FOLDS)
      narrow.add(genre);
  }
  const genres = examples.map(({ genre }) => genre);
  const groups = examples.map((example) => (narrow.has(example.genre) ? undefined : groupOf(example)));
  return assignFolds(genres, CALIBRATION_FOLDS, groups);
}

function labelsOf({ genre, also = [] }: Example, columns: string[]): number[] {
  const acceptable = columns.includes(genre) ? [...new Set([genre, ...also])] : [];
  return acceptable.map((id) => columns.indexOf(id)).filter((column) => column >= 0);
}

export function* readSamples(examples: Example[], columns: string[], genreCount: number): Work<Samples> {
  const folds = foldsOf(examples);
  const mostlyPages = examples.filter(hasBody).length > examples.length / 2;
  const heads: Sample[] = [];
  const pages: Sample[] = [];
  yield* mapInSteps(examples, 1, (example, index) => {
    const sample = {
      ...sampleOf(example, labelsOf(example, columns)),
      fold: folds[index],
      typical: !example.auxiliary,
    };
    const { body, shown } = sample.reading;
    if (body) pages.push(sample);
    if (sample.labels[0] >= genreCount || (body && example.auxiliary)) return;
    const head = {
      ...sample,
      weight: example.auxiliary ? AUXILIARY_WEIGHT : 1,
      labels: sample.labels.filter((column) => column < genreCount),
    };
    const secondBest = body && !mostlyPages;
    heads.push(secondBest ? { ...head, weight: PAGE_HEAD_WEIGHT, typical: false } : head);
    if (secondBest || example.auxiliary) return;
    for (const view of lesserViews(shown, index))
      heads.push({ ...repeatOf(head, view), weight: LESSER_VIEW_WEIGHT });
  });
  return { heads, pages };
}

/** A pinned word is an example of its genre, all by itself. */
export function pinnedSamples(columns: string[], { pinned = {} }: TrainingOptions): Sample[] {
  const pins = Object.entries(pinned).filter(([genre]) => columns.includes(genre));
  return pins.flatMap(([genre, words]) =>
    words.map((word) =>
      sampleOf({ address: UNKNOWN_ADDRESS, title: word, snippet: word }, [columns.indexOf(genre)]),
    ),
  );
}
