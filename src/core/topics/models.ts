import type { WebDocument } from '../document/document.ts';
import type { Verdict } from '../model/verdict.ts';
import { mapInSteps, portion, type Work } from '../work.ts';
import { genreFeatures, genreSpace } from './genre-space.ts';
import type { Space } from './space.ts';
import { type TermStatistics, termStatistics, topicSpace, topicVector } from './topic-space.ts';
import { topicTerms } from './topic-terms.ts';

/** One value for each of the two retrieval models. */
export interface ByModel<Value> {
  topic: Value;
  genre: Value;
}

export interface Models extends ByModel<Space> {
  statistics: TermStatistics;
}

const BATCH = 200;

/** Both models of every page of a collection. */
export function* buildModels<Page extends { verdict: Verdict }>(
  pages: readonly Page[],
  documentOf: (page: Page) => WebDocument,
): Work<Models> {
  const terms = yield* portion(
    mapInSteps(pages, BATCH, (page) => topicTerms(documentOf(page))),
    0,
    0.6,
  );
  const statistics = termStatistics(terms);
  const vectors = yield* portion(
    mapInSteps(terms, BATCH, (own) => topicVector(own, statistics)),
    0.6,
    0.8,
  );
  const genreIds = pages[0]?.verdict.genres.map(({ id }) => id).sort() ?? [];
  const features = yield* portion(
    mapInSteps(pages, BATCH, ({ verdict }) => genreFeatures(verdict, genreIds)),
    0.8,
    1,
  );
  return { topic: topicSpace(vectors), genre: genreSpace(features), statistics };
}
