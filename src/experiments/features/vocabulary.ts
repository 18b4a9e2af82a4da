// The features that are learned from the training pages.
import { Reading } from '../../core/model/scores.ts';
import { sumOf } from '../../core/topics/space.ts';
import type { Example } from '../../core/training/example.ts';
import { mineCore } from '../../core/training/mining.ts';
import type { Sample } from '../../core/training/sample.ts';
import { coverage, termFraction } from '../../core/vocabulary/concentration.ts';
import { type CoreVocabulary, concentrations, findHits } from '../../core/vocabulary/core-vocabulary.ts';
import type { Miner } from '../../core/vocabulary/miners.ts';
import { TermCounts } from '../../core/vocabulary/term-counts.ts';
import { finish } from '../../core/work.ts';
import { genresOf } from '../protocol.ts';
import { remembered } from '../remembered.ts';

/** Learns from some pages how to describe any page. */
export type Features = (training: Example[]) => (page: Example) => number[];
export type Mining = (training: Example[]) => CoreVocabulary[];

export const PAPER_SIZE = 40;

export interface Recipe {
  miner: Miner;
  leastLift?: number;
}

/** What the method `paper` does. */
export const PAPER: Recipe = { miner: 'modified-popescul' };
/**
 * The paper's formulas rank "the" and "and" first, and it mentions no stop list. In case it had one, this
 * admits only terms that a genre uses twice as much as all genres do.
 */
export const SIFTED: Recipe = { ...PAPER, leastLift: 2 };

export const nameOf = ({ miner, leastLift }: Recipe): string => (leastLift ? `${miner}, sifted` : miner);

const readingOf = remembered((page: Example) => new Reading(page));

/** A page's stemmed words in order, as the product reads them. */
export const stemsOf = (page: Example): Int32Array => readingOf(page).runningText('page').sequence;

export function samplesOf(pages: Example[]): Sample[] {
  const genres = genresOf(pages);
  return pages.map((document) => ({
    reading: readingOf(document),
    document,
    labels: [genres.indexOf(document.genre)],
    weight: 1,
    typical: true,
  }));
}

export const mining = ({ miner, leastLift = 0 }: Recipe, size: number): Mining =>
  remembered(
    (training: Example[]) =>
      finish(mineCore(samplesOf(training), genresOf(training), { reach: 'page', miner, size, leastLift }))
        .vocabularies,
  );

/** Terms come best first, so one mining serves for all smaller sizes. */
export const shortened =
  (mined: Mining, size: number): Mining =>
  (training) =>
    mined(training).map((vocabulary) => ({ ...vocabulary, terms: vocabulary.terms.slice(0, size) }));

const measuring =
  (measures: (vocabularies: CoreVocabulary[], stems: Int32Array) => number[]) =>
  (mined: Mining): Features =>
    remembered((training: Example[]) => {
      const vocabularies = mined(training);
      return remembered((page: Example) => measures(vocabularies, stemsOf(page)));
    });

export const concentrationOf = measuring(concentrations);

export const termFractionOf = measuring((vocabularies, stems) =>
  findHits(vocabularies, stems).map((hits) => termFraction(hits, stems.length)),
);

export const coverageOf = measuring((vocabularies, stems) =>
  findHits(vocabularies, stems).map((hits, index) => coverage(hits, stems, vocabularies[index].terms.length)),
);

/** Its genres are in the order of `genresOf`. */
export const termCountsOf = remembered((training: Example[]): TermCounts => {
  const genres = genresOf(training);
  const counts = new TermCounts(genres.length);
  for (const page of training) counts.addDocument(genres.indexOf(page.genre), stemsOf(page));
  return counts;
});

/** The mean of ⌊log₂(f(w*) / f(w))⌋ over a page's words. A word never seen counts as seen once. */
export const frequencyClass: Features = remembered((training: Example[]) => {
  const counts = termCountsOf(training);
  const frequencies = counts.terms.map((_, row) =>
    sumOf(counts.documents.map((_, genre) => counts.frequency(row, genre))),
  );
  const commonest = frequencies.reduce((most, frequency) => Math.max(most, frequency), 1);
  const classOf = (frequency: number): number => Math.floor(Math.log2(commonest / frequency));
  const classes = frequencies.map(classOf);
  const unseen = classOf(1);
  return remembered((page: Example) => {
    const stems = stemsOf(page);
    let sum = 0;
    for (const stem of stems) {
      const row = counts.rowOf(stem);
      sum += row < 0 ? unseen : classes[row];
    }
    return [sum / Math.max(1, stems.length)];
  });
});
