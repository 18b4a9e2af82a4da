import type { WebDocument } from '../document/document.ts';
import { seededRandom } from '../random.ts';
import { mine } from '../vocabulary/miners.ts';
import { TermCounts } from '../vocabulary/term-counts.ts';
import { mapInSteps, portion, type Work } from '../work.ts';
import { kMeans } from './k-means.ts';
import { sampleOf } from './sampling.ts';
import { sumOf } from './space.ts';
import { isFiller } from './stop-words.ts';
import { type TermStatistics, termStatistics, topicSpace, topicVector } from './topic-space.ts';
import { topicTerms } from './topic-terms.ts';

export interface NamedTopic {
  /** Best first. None for the pages that share no topic, which come last. */
  words: string[];
  /** Indexes of the documents, rising. */
  members: number[];
}

const MAX_TOPICS = 10;
const CLUSTERED_PAGES = 1000;
const STARTS = 5;
/** A word in more of the pages than this is what they are all about, such as the query. */
const COMMON_SHARE = 0.7;
/** A topic's first terms name it, and all of them decide which pages belong to it. */
const NAMING_TERMS = 3;
const TOPIC_TERMS = 8;

/** Reads the distinct terms of documents, and keeps the spelling of each that leads the vote. */
class Speller {
  private readonly leaders = new Map<number, { word: string; lead: number }>();

  termsOf(document: WebDocument): number[] {
    const terms = topicTerms(document, (term, word) => {
      const leader = this.leaders.get(term);
      if (!leader?.lead) this.leaders.set(term, { word, lead: 1 });
      else leader.lead += word === leader.word ? 1 : -1;
    });
    return [...new Set(terms)];
  }

  wordOf(term: number): string {
    return this.leaders.get(term)?.word ?? '';
  }
}

/** A word with capitals of its own, such as "iPhone", stays as it is. */
const capitalised = (word: string): string =>
  word === word.toLowerCase() ? word.charAt(0).toUpperCase() + word.slice(1) : word;

/** Clusters the pages, and gives each cluster the terms that weighted centroid covering deals it. */
function mineTopics(pages: number[][], statistics: TermStatistics): number[][] {
  const random = seededRandom(1);
  const sample = sampleOf(
    pages.filter(({ length }) => length > 0),
    CLUSTERED_PAGES,
    random,
  );
  const k = Math.min(Math.ceil(Math.sqrt(sample.length / 2)), MAX_TOPICS);
  const space = topicSpace(sample.map((terms) => topicVector(terms, statistics)));
  const clusters = kMeans(space, [...sample.keys()], k, random, STARTS);
  const counts = new TermCounts(k);
  for (const [page, terms] of sample.entries()) counts.addDocument(clusters[page], terms);
  return mine(counts, 'wcc', TOPIC_TERMS).map((terms, cluster) =>
    terms.filter((term) => counts.frequency(counts.terms.indexOf(term), cluster) > 1),
  );
}

/** The topic whose terms a page covers best, where early terms count more; -1 when it has none of any. */
function topicOf(terms: number[], topics: number[][]): number {
  const scores = topics.map((topic) =>
    sumOf(topic.map((term, rank) => (terms.includes(term) ? 1 / (rank + 2) : 0))),
  );
  const best = Math.max(0, ...scores);
  return best > 0 ? scores.indexOf(best) : -1;
}

/** Groups pages into topics, largest first. The same pages give the same topics. */
export function* findTopics(documents: readonly WebDocument[]): Work<NamedTopic[]> {
  const speller = new Speller();
  const all = yield* portion(
    mapInSteps(documents, 100, (document) => speller.termsOf(document)),
    0,
    0.6,
  );
  const statistics = termStatistics(all);
  const canLink = (term: number): boolean => {
    const spread = statistics.spread.get(term) ?? 0;
    return spread > 1 && spread <= COMMON_SHARE * documents.length && !isFiller(speller.wordOf(term));
  };
  const pages = all.map((terms) => terms.filter(canLink));
  yield 0.7;
  const topics = mineTopics(pages, statistics);
  const chosen = yield* portion(
    mapInSteps(pages, 200, (terms) => topicOf(terms, topics)),
    0.8,
    1,
  );

  const indexes = [...documents.keys()];
  const named = topics.flatMap((terms, topic) => {
    const members = indexes.filter((page) => chosen[page] === topic);
    const shared = terms.filter((term) => members.filter((page) => pages[page].includes(term)).length > 1);
    const words = shared.slice(0, NAMING_TERMS).map((term) => capitalised(speller.wordOf(term)));
    return words.length > 0 ? { words, members } : [];
  });
  named.sort((a, b) => b.members.length - a.members.length);
  const placed = new Set(named.flatMap(({ members }) => members));
  const rest = indexes.filter((page) => !placed.has(page));
  return rest.length > 0 ? [...named, { words: [], members: rest }] : named;
}
