import type { WebDocument } from '../core/document/document.ts';
import { partsOfSpeech, syntacticGroups } from './features/grammar.ts';
import { presentation, textStatistics } from './features/surface.ts';
import {
  concentrationOf,
  coverageOf,
  type Features,
  frequencyClass,
  mining,
  PAPER,
  PAPER_SIZE,
  SIFTED,
  termFractionOf,
} from './features/vocabulary.ts';
import { wordSets } from './features/word-sets.ts';
import { discriminantAnalysis, naiveBayes, zones } from './learners.ts';

/** Features that need no training. */
const fixed =
  (...kinds: ((page: WebDocument) => number[])[]): Features =>
  () =>
  (page) =>
    kinds.flatMap((features) => features(page));

const mined = mining(PAPER, PAPER_SIZE);
const sifted = mining(SIFTED, PAPER_SIZE);
const concentration = concentrationOf(mined);
const rich = [fixed(presentation, textStatistics, wordSets, partsOfSpeech, syntacticGroups), frequencyClass];

/** The models that the 2008 paper compares, and ours. "Rich" is all that come before it together. */
export const MODELS = {
  'HTML and presentation': discriminantAnalysis(fixed(presentation)),
  'Text statistics': discriminantAnalysis(fixed(textStatistics)),
  'Closed-class word sets': discriminantAnalysis(fixed(wordSets)),
  'Word frequency class': discriminantAnalysis(frequencyClass),
  'Part of speech': discriminantAnalysis(fixed(partsOfSpeech)),
  'Syntactic groups': discriminantAnalysis(fixed(syntacticGroups)),
  Rich: discriminantAnalysis(...rich),
  'Vocabulary: term fraction': discriminantAnalysis(termFractionOf(mined)),
  'Vocabulary: coverage': discriminantAnalysis(coverageOf(mined)),
  'Vocabulary: concentration': discriminantAnalysis(concentration),
  'Sifted: term fraction': discriminantAnalysis(termFractionOf(sifted)),
  'Sifted: concentration': discriminantAnalysis(concentrationOf(sifted)),
  'Concentration + HTML': discriminantAnalysis(concentration, fixed(presentation)),
  'Concentration + HTML + POS': discriminantAnalysis(concentration, fixed(presentation, partsOfSpeech)),
  'Concentration + rich': discriminantAnalysis(concentration, ...rich),
  'Naive Bayes': naiveBayes,
  'Zones (ours)': zones,
};
