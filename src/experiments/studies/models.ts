// The 2008 paper's "Vocabulary-based versus Rich Feature Set".
import type { Example } from '../../core/training/example.ts';
import type { Work } from '../../core/work.ts';
import { MODELS } from '../models.ts';
import { type Point, pairedBars } from '../plot.ts';
import { byGenre, type Classifier, type Corpus, FOLDS, inTurn, splitsOf, validate } from '../protocol.ts';
import type { Finding } from '../study.ts';
import { curves } from './curves.ts';

const CURVE_MODELS = [
  'Vocabulary: concentration',
  'Sifted: concentration',
  'Vocabulary: term fraction',
  'HTML and presentation',
  'Part of speech',
  'Rich',
  'Naive Bayes',
  'Zones (ours)',
] as const;
const TRAINING_SHARES = [1 / 8, 1 / 4, 1 / 2, 1];
const TIMED_RUNS = 2;

/** Table 7. Each half of the corpus is the test set for growing parts of the other. */
export function* learningCurves({ id, name, pages }: Corpus): Work<Finding[]> {
  const halves = splitsOf(pages, 2);
  const steps = TRAINING_SHARES.map((share) => ({
    size: Math.round((share * pages.length) / 2),
    splits: halves.map(({ training, test }, half) => ({
      // Rounding up in one half and down in the other keeps the mean size.
      training: byGenre(training).flatMap((ofGenre) =>
        ofGenre.slice(0, Math.max(1, (half ? Math.floor : Math.ceil)(share * ofGenre.length))),
      ),
      test,
    })),
  }));
  const series = yield* inTurn(CURVE_MODELS, function* (model): Work<[string, Point[]]> {
    const points = yield* inTurn(steps, function* ({ size, splits }): Work<Point> {
      return [size, (yield* validate(MODELS[model], splits)).f];
    });
    return [model, points];
  });
  const axes = { title: `Learning curves, on ${name}`, xLabel: 'Training pages', logX: true };
  const finding = curves(`learning-${id}`, axes, series);
  const deviations = series.map(([, points]) => points[points.length - 1][1] - points[0][1]);
  return [
    { ...finding, rows: finding.rows.map((row, index) => [...row, deviations[index - 1] ?? 'Deviation']) },
  ];
}

/** The CPU time from HTML to genre, in the quickest run. Copies of the pages make every step start afresh. */
function costOf(classifier: Classifier, pages: Example[]): number {
  const times = Array.from({ length: TIMED_RUNS }, () => {
    const start = process.cpuUsage();
    for (const page of pages) classifier({ ...page });
    const { user, system } = process.cpuUsage(start);
    return user + system;
  });
  return Math.max(1, Math.min(...times));
}

/** Tables 8 and 10. Cost is a multiple of the concentration model's. */
export function* modelComparison({ id, name, pages }: Corpus): Work<Finding[]> {
  const splits = splitsOf(pages, FOLDS);
  const results = yield* inTurn(Object.entries(MODELS), function* ([label, model]) {
    const { f, classifier } = yield* validate(model, splits);
    return { label, model, f, cost: costOf(classifier, splits[FOLDS - 1].test) };
  });
  const [unit] = results.filter(({ model }) => model === MODELS['Vocabulary: concentration']);
  const points = results.map(({ label, f, cost }): [string, Point] => [label, [cost / unit.cost, f]]);
  const axes = {
    title: `Cost against accuracy, on ${name}`,
    xLabel: 'CPU time, against concentration',
    yLabel: 'Mean F-measure',
  };
  return [
    {
      title: axes.title,
      rows: [
        ['Model', axes.yLabel, 'Cost'],
        ...points.map(([label, [cost, f]]) => [label, f, `${cost.toFixed(1)}×`]),
      ],
      plot: { name: `cost-${id}`, svg: pairedBars(axes, Object.fromEntries(points)) },
    },
  ];
}
