import { loadPalette } from '../../cli/files.ts';
import type { Work } from '../../core/work.ts';
import { readCorpus } from '../../tooling/corpus.ts';
import { type Axes, linePlot, type Point } from '../plot.ts';
import type { Finding, Setting, Study } from '../study.ts';
import { pageCorpus, snippetCorpus } from './corpora.ts';
import { measureGuidance } from './guidance.ts';
import { fallingPurity, fitByCount, fitBySize, type Outcome, type StudyCorpus } from './studies.ts';
import { bookmarkGroups, MEASURES, measureVerdicts, type Tally } from './verdicts.ts';

const COLLECTIONS = 200;

const FITS = { topic: 'topic model', ours: 'our genre model', style: 'style model' };
const NAMED = { rightByOurs: 'named right, ours', rightByStyle: 'named right, style' };
const LEADS = { fitLeadByOurs: 'FT − FG, ours', fitLeadByStyle: 'FT − FG, style' };
const HOMOGENEITIES = {
  reported: 'τ̄ as reported',
  bareByOurs: 'τ̄ of bare ρ, ours',
  bareByStyle: 'τ̄ of bare ρ, style',
};

function tallies(title: string, measured: [string, Tally][]): Finding {
  return {
    title,
    rows: [
      ['', 'count', 'of', 'share'],
      ...measured.map(([name, { count, of }]) => [name, `${count}`, `${of}`, count / of]),
    ],
  };
}

/** A table of the `plotted` and the `further` series, with a plot of the first. */
function curves(
  name: string,
  axes: Axes,
  outcomes: Outcome<string>[],
  plotted: Record<string, string>,
  further = {},
): Finding {
  const columns = Object.entries<string>({ ...plotted, ...further });
  const lines = Object.entries(plotted).map(([key, label]) => [
    label,
    outcomes.map(({ x, means }): Point => [x, means[key]]),
  ]);
  return {
    title: axes.title,
    rows: [
      [axes.xLabel, ...columns.map(([, label]) => label)],
      ...outcomes.map(({ x, means }) => [`${x}`, ...columns.map(([key]) => means[key])]),
    ],
    plot: { name, svg: linePlot(axes, Object.fromEntries(lines)) },
  };
}

function paperFindings(id: string, name: string, corpus: StudyCorpus): Finding[] {
  const fits = (['topic', 'genre'] as const).flatMap((filling) =>
    [
      { xLabel: 'documents', outcomes: fitBySize(corpus, filling) },
      { xLabel: 'folders', outcomes: fitByCount(corpus, filling) },
    ].map(({ xLabel, outcomes }) => {
      const axes = {
        title: `${name}: fit of ${filling} folders by the number of ${xLabel}`,
        xLabel,
        yLabel: 'F-measure',
      };
      return curves(`${id}-${filling}-by-${xLabel}`, axes, outcomes, FITS, NAMED);
    }),
  );
  const axes = {
    title: `${name}: fit and homogeneity as purity falls`,
    xLabel: '% topic folders',
    yLabel: 'FT − FG and τ̄',
  };
  return [...fits, curves(`${id}-purity`, axes, fallingPurity(corpus), { ...HOMOGENEITIES, ...LEADS })];
}

/** Topic or genre: the product's verdicts and advice, then the 2006 paper's figures on two corpora. */
function* topicsStudy({ dataDir }: Setting): Work<Finding[]> {
  const palette = loadPalette();
  const groups = bookmarkGroups(readCorpus(`${dataDir}/snippets/test`), palette);
  const verdicts = measureVerdicts(groups, COLLECTIONS);
  const findings = [
    tallies(
      'Verdicts on folders of search results',
      Object.entries(MEASURES).map(([key, name]) => [name, verdicts[key as keyof typeof MEASURES]]),
    ),
    tallies('Filing advice', Object.entries(measureGuidance(groups, COLLECTIONS / 5))),
  ];
  yield 0.3;
  findings.push(...paperFindings('snippets', 'Search results', snippetCorpus(dataDir, palette, groups)));
  yield 0.6;
  return [...findings, ...paperFindings('pages', 'KI-04 and BBC', pageCorpus(dataDir, palette))];
}

export const TOPIC_STUDIES: Record<string, Study> = { topics: topicsStudy };
