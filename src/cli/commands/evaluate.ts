import { getDomain } from 'tldts';
import { measure } from '../../core/evaluation/measures.ts';
import { type Outcome, outcomeOf, worstFirst } from '../../core/evaluation/outcome.ts';
import { InputError } from '../../core/input-error.ts';
import { classify } from '../../core/model/classify.ts';
import { BLOCKED } from '../../core/model/genres.ts';
import type { Verdict } from '../../core/model/verdict.ts';
import { crossValidate } from '../../core/training/cross-validate.ts';
import { evaluationReport, type Mistake } from '../evaluation-report.ts';
import { loadPalette } from '../files.ts';
import { type Labelled, readLabelled } from '../labelled.ts';
import { print, remark } from '../terminal/output.ts';
import { pageName } from '../terminal/page-name.ts';
import { clearProgress, withProgress } from '../terminal/progress.ts';
import { jsonLine } from '../terminal/text.ts';
import { type TrainingFlags, trainingOptions } from '../training-flags.ts';

export interface EvaluateFlags extends TrainingFlags {
  palette?: string;
  folds?: number;
  bySite?: boolean;
  errors: number;
  json?: boolean;
}

type Judged = Outcome & Pick<Mistake, 'id' | 'page'>;

const judged = ({ id, example }: Labelled, verdict: Verdict): Judged => ({
  ...outcomeOf(example, verdict),
  id,
  page: pageName(id, example),
});

/** Holds no page longer than it takes to classify it. */
async function againstPalette(paths: string[], path?: string): Promise<Judged[]> {
  const palette = loadPalette(path);
  const outcomes: Judged[] = [];
  for await (const record of readLabelled(paths))
    outcomes.push(judged(record, classify(palette, record.example)));

  const known = new Set([BLOCKED, ...palette.genres.map(({ id }) => id)]);
  const foreign = [...new Set(outcomes.map(({ example }) => example.genre))].filter((id) => !known.has(id));
  if (foreign.length > 0)
    remark(
      `The palette lacks ${foreign.length} of the genres, such as "${foreign[0]}". --folds learns them.`,
    );
  return outcomes;
}

/** The site that a record names, or else that of its address. A record with neither stands alone. */
function siteOf({ site, example: { address } }: Labelled, index: number): string {
  if (site) return JSON.stringify(site);
  if (address.kind === 'unknown') return String(index);
  const host = address.kind === 'host' ? address.host : new URL(address.url).hostname;
  return JSON.stringify(getDomain(host, { allowPrivateDomains: true }) ?? host);
}

async function inFolds(paths: string[], folds: number, flags: EvaluateFlags): Promise<Judged[]> {
  const options = trainingOptions(flags);
  const records: Labelled[] = [];
  for await (const record of readLabelled(paths)) records.push(record);

  const sites = flags.bySite ? records.map(siteOf) : undefined;
  const [parts, name] = sites ? [new Set(sites).size, 'sites'] : [records.length, 'records'];
  if (parts < folds)
    throw new InputError('usage', `${folds} folds need as many ${name}, and there are ${parts}.`);
  const examples = records.map(({ example }) => example);
  const verdicts = withProgress('Training each fold', crossValidate(examples, options, folds, sites));
  return records.map((record, index) => judged(record, verdicts[index]));
}

/** Measures a palette, or a way of training one, on labelled records. */
export async function evaluate(paths: string[], flags: EvaluateFlags): Promise<void> {
  const { folds, palette, errors, json, ...onlyWithFolds } = flags;
  if (!folds && Object.keys(onlyWithFolds).length > 0)
    throw new InputError('usage', '--by-site and the training options need --folds.');
  const outcomes = await (folds ? inFolds(paths, folds, flags) : againstPalette(paths, palette));
  clearProgress();

  const measures = measure(outcomes);
  const mistakes = worstFirst(outcomes)
    .slice(0, errors)
    .map(({ id, page, example, guess, p }) => ({ id, page, genre: example.genre, guess, p }));
  await print(json ? jsonLine({ ...measures, errors: mistakes }) : evaluationReport(measures, mistakes));
}
