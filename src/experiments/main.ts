import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Argument, program } from 'commander';
import { withProgress } from '../cli/terminal/progress.ts';
import { FOLDS, onEachCorpus } from './protocol.ts';
import { learningCurves, modelComparison } from './studies/models.ts';
import { topTerms, vocabularyDistribution, vocabularySize } from './studies/vocabulary.ts';
import type { Finding, Study } from './study.ts';
import { TOPIC_STUDIES } from './topics/index.ts';

const STUDIES: Record<string, Study> = {
  size: onEachCorpus(vocabularySize),
  terms: onEachCorpus(topTerms),
  distribution: onEachCorpus(vocabularyDistribution),
  learning: onEachCorpus(learningCurves),
  models: onEachCorpus(modelComparison),
  ...TOPIC_STUDIES,
};

function markdown({ title, rows: [headings, ...rows] }: Finding): string {
  const line = (cells: (string | number)[]): string =>
    `| ${cells.map((cell) => (typeof cell === 'number' ? cell.toFixed(3) : cell)).join(' | ')} |\n`;
  return `### ${title}\n\n${[headings, headings.map(() => '---'), ...rows].map(line).join('')}`;
}

program
  .name('npm run experiments --')
  .description('Redoes the studies of the two papers: tables to standard output, plots to a folder.')
  .argument('<DATA_DIR>', 'the research data')
  .addArgument(new Argument('[studies...]', 'all if left out').choices(Object.keys(STUDIES)))
  .option('--per-genre <count>', 'pages of each genre, for the studies of 2008', '100')
  .option('--plots <folder>', 'where the plots go', 'docs/experiments')
  .parse();

const [dataDir, ...asked] = program.args;
const options = program.opts<{ perGenre: string; plots: string }>();
const setting = { dataDir, perGenre: Number(options.perGenre) };
if (!existsSync(join(dataDir, 'ki04.jsonl.br')))
  program.error(`error: ${dataDir} is not the research data: it has no ki04.jsonl.br`);
if (!Number.isInteger(setting.perGenre) || setting.perGenre < FOLDS)
  program.error(`error: --per-genre takes a whole number of at least ${FOLDS}, a page for each fold`);

mkdirSync(options.plots, { recursive: true });
for (const name of asked.length > 0 ? asked : Object.keys(STUDIES)) {
  for (const finding of withProgress(name, STUDIES[name](setting))) {
    console.log(markdown(finding));
    if (finding.plot) writeFileSync(join(options.plots, `${finding.plot.name}.svg`), finding.plot.svg);
  }
}
