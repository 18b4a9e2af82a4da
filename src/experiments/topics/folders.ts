import { type BookmarkTree, type LabelledBookmark, ROOT } from '../../core/bookmarks/tree.ts';
import { groupBy } from '../../core/group-by.ts';
import { type Random, shuffled } from '../../core/random.ts';
import { sampleOf } from '../../core/topics/sampling.ts';
import type { CorpusExample } from '../../tooling/corpus.ts';

export type Filling = 'topic' | 'genre' | 'random';

/** For each way to fill a folder, the groups of pages of which a folder takes one. */
export type Groups<Page> = Record<Filling, Page[][]>;

const SMALLEST = 8;
const LARGEST = 30;

export const groupsOf = <Page>(pages: Page[], keyOf: (page: Page) => unknown): Page[][] => [
  ...groupBy(pages, keyOf).values(),
];

/** One query's results, of mixed genres, are a topic; one genre across queries is a genre. */
export function snippetGroups<Page extends CorpusExample>(snippets: Page[]): Groups<Page> {
  const byQuery = groupsOf(
    snippets.filter(({ query }) => query),
    ({ query }) => query,
  );
  const onePerQuery = (pages: Page[]): Page[] =>
    groupsOf(pages, ({ query, id }) => query ?? id).map(([first]) => first);
  const byGenre = (pages: Page[]): Page[][] => groupsOf(pages, ({ genre }) => genre);
  return {
    topic: byQuery.filter((results) => results.length >= SMALLEST && byGenre(results).length > 1),
    genre: byGenre(snippets)
      .map(onePerQuery)
      .filter(({ length }) => length >= SMALLEST),
    random: [snippets],
  };
}

/** Fills a folder for each filling, from 8 to 30 pages unless `size` says. No page is filed twice. */
export function fillFolders<Page>(
  groups: Groups<Page>,
  fillings: Filling[],
  random: Random,
  size?: number,
): Page[][] {
  const unused = { topic: shuffled(groups.topic, random), genre: shuffled(groups.genre, random) };
  const filed = new Set<Page>();
  const fill = (filling: Filling): Page[] => {
    const group = filling === 'random' ? groups.random[0] : unused[filling].pop();
    if (!group) throw new Error(`The corpus has too few groups for so many ${filling} folders.`);
    const wanted = size ?? SMALLEST + Math.floor(random() * (LARGEST - SMALLEST + 1));
    const pages = sampleOf(
      group.filter((page) => !filed.has(page)),
      wanted,
      random,
    );
    for (const page of pages) filed.add(page);
    return pages;
  };
  return fillings.map(fill);
}

/** So many topic folders, then genre folders up to `count`. */
export const fillingsOf = (topics: number, count: number): Filling[] =>
  Array.from({ length: count }, (_, index) => (index < topics ? 'topic' : 'genre'));

/** The folders side by side, nameless, below a root. */
export function treeOf<Page extends Omit<LabelledBookmark, 'folder'>>(
  folders: Page[][],
): BookmarkTree<LabelledBookmark> {
  return {
    folders: [{ name: '', parent: -1 }, ...folders.map(() => ({ name: '', parent: ROOT }))],
    bookmarks: folders.flatMap((pages, index) => pages.map((page) => ({ ...page, folder: index + 1 }))),
  };
}
