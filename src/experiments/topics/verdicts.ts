import { documentOf } from '../../core/bookmarks/tree.ts';
import { classify } from '../../core/model/classify.ts';
import type { Palette } from '../../core/model/palette.ts';
import type { Verdict } from '../../core/model/verdict.ts';
import { seededRandom } from '../../core/random.ts';
import { analyseBookmarks } from '../../core/topics/analyse.ts';
import { finish } from '../../core/work.ts';
import type { CorpusExample } from '../../tooling/corpus.ts';
import { type Filling, fillFolders, fillingsOf, type Groups, snippetGroups, treeOf } from './folders.ts';

export interface SnippetBookmark extends CorpusExample {
  url: string;
  title: string;
  verdict: Verdict;
}

export interface Tally {
  count: number;
  of: number;
}

export const MEASURES = {
  pureNamed: 'Pure collections named right',
  mixedNamed: 'Half-and-half collections called mixed',
  foldersNamed: 'Their folders named right (`both` is wrong)',
  randomTyped: 'Random folders called topic, genre or both',
  randomAmongOthersTyped: 'The same, beside topic and genre folders',
};
type Measure = keyof typeof MEASURES;

interface Judged {
  type: string;
  folders: { filling: Filling; type: string }[];
}

/** Search results as bookmarks: labelled from address and title alone. */
export function bookmarkGroups(snippets: CorpusExample[], palette: Palette): Groups<SnippetBookmark> {
  return snippetGroups(
    snippets.map(({ url = '', title = '', ...known }) => ({
      ...known,
      url,
      title,
      verdict: classify(palette, documentOf({ url, title })),
    })),
  );
}

export const tally = (outcomes: boolean[]): Tally => ({
  count: outcomes.filter(Boolean).length,
  of: outcomes.length,
});

/** How often the product's verdicts are right, on `count` collections of each make, of 4 to 10 folders. */
export function measureVerdicts(
  groups: Groups<SnippetBookmark>,
  count: number,
  seed = 1,
): Record<Measure, Tally> {
  const random = seededRandom(seed);
  const judge = (plan: (folders: number, index: number) => Filling[]): Judged[] =>
    Array.from({ length: count }, (_, index) => {
      const fillings = plan(4 + (index % 7), index);
      const { type, folders } = finish(analyseBookmarks(treeOf(fillFolders(groups, fillings, random))));
      return { type, folders: fillings.map((filling, at) => ({ filling, type: folders[at + 1].type })) };
    });
  const randomOnesTyped = (collections: Judged[]): Tally =>
    tally(
      collections
        .flatMap(({ folders }) => folders.filter(({ filling }) => filling === 'random'))
        .map(({ type }) => type !== 'neither' && type !== 'unclear'),
    );

  const pure = judge((folders, index) => fillingsOf(index % 2 ? folders : 0, folders));
  const mixed = judge((folders) => fillingsOf(folders >> 1, folders));
  return {
    pureNamed: tally(pure.map(({ type, folders }) => type === folders[0].filling)),
    mixedNamed: tally(mixed.map(({ type }) => type === 'mixed')),
    foldersNamed: tally(mixed.flatMap(({ folders }) => folders.map(({ type, filling }) => type === filling))),
    randomTyped: randomOnesTyped(judge((folders) => new Array(folders).fill('random'))),
    randomAmongOthersTyped: randomOnesTyped(
      judge((folders) => [...fillingsOf(folders >> 1, folders), 'random', 'random']),
    ),
  };
}
