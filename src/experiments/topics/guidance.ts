import { documentOf } from '../../core/bookmarks/tree.ts';
import { seededRandom } from '../../core/random.ts';
import { analyseBookmarks } from '../../core/topics/analyse.ts';
import { genreMisfit, suggestFolders } from '../../core/topics/filing.ts';
import { finish } from '../../core/work.ts';
import { fillFolders, fillingsOf, type Groups, treeOf } from './folders.ts';
import { type SnippetBookmark, type Tally, tally } from './verdicts.ts';

/** Of each type. */
const FOLDERS = 10;

/** Holds one page of each folder back, and asks for advice on it, in `count` collections. */
export function measureGuidance(groups: Groups<SnippetBookmark>, count: number): Record<string, Tally> {
  const random = seededRandom(1);
  const pages = Array.from({ length: count }, () => {
    const folders = fillFolders(groups, fillingsOf(FOLDERS, 2 * FOLDERS), random);
    const { guide } = finish(analyseBookmarks(treeOf(folders.map((folder) => folder.slice(1)))));
    return folders.map(([page], index) => ({
      isOfTopic: index < FOLDERS,
      isSuggested: suggestFolders(guide, documentOf(page), page.verdict)[0]?.folder === index + 1,
      misfitsOwn: Boolean(genreMisfit(guide, index + 1, page.verdict)),
      misfitsOther: Boolean(genreMisfit(guide, FOLDERS + 1 + ((index + 1) % FOLDERS), page.verdict)),
    }));
  }).flat();
  const [ofTopic, ofGenre] = [true, false].map((wanted) =>
    pages.filter(({ isOfTopic }) => isOfTopic === wanted),
  );
  return {
    'A page of a topic folder: that folder is suggested first, of 20': tally(
      ofTopic.map((page) => page.isSuggested),
    ),
    'A page of a genre folder: the same': tally(ofGenre.map((page) => page.isSuggested)),
    'A page put in another genre’s folder gets a notice': tally(ofGenre.map((page) => page.misfitsOther)),
    'A page put in its own genre’s folder gets a notice': tally(ofGenre.map((page) => page.misfitsOwn)),
  };
}
