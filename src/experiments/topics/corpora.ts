import { documentOf } from '../../core/bookmarks/tree.ts';
import { UNKNOWN_ADDRESS, type WebDocument } from '../../core/document/document.ts';
import { classify } from '../../core/model/classify.ts';
import type { Palette } from '../../core/model/palette.ts';
import { seededRandom } from '../../core/random.ts';
import { genreFeatures } from '../../core/topics/genre-space.ts';
import { sampleOf } from '../../core/topics/sampling.ts';
import { topicTerms } from '../../core/topics/topic-terms.ts';
import { type CorpusExample, readCorpus } from '../../tooling/corpus.ts';
import { parsedPage } from '../features/parsed-page.ts';
import { remembered } from '../remembered.ts';
import { type Groups, groupsOf } from './folders.ts';
import type { StudyCorpus, StudyPage } from './studies.ts';
import { styleModel } from './style-model.ts';
import type { SnippetBookmark } from './verdicts.ts';

const STYLE_SNIPPETS = 3000;
/** Of each genre or topic: as many fit the style model as fill the folders. */
const PAGES = 50;

const idsOf = ({ genres }: Palette): string[] => genres.map(({ id }) => id);

/** Style needs sentences, so that model alone may read the snippet too. */
const asText = ({ genre, title, snippet = '' }: CorpusExample): WebDocument & { genre: string } => ({
  genre,
  address: UNKNOWN_ADDRESS,
  text: `${title}\n${snippet}`,
});

export function snippetCorpus(
  dataDir: string,
  palette: Palette,
  groups: Groups<SnippetBookmark>,
): StudyCorpus {
  const styleOf = styleModel(
    sampleOf(readCorpus(`${dataDir}/snippets/train`), STYLE_SNIPPETS, seededRandom(1)).map(asText),
  );
  const pageOf = remembered(
    (bookmark: SnippetBookmark): StudyPage => ({
      terms: topicTerms(documentOf(bookmark)),
      ours: genreFeatures(bookmark.verdict, idsOf(palette)),
      style: styleOf(asText(bookmark)),
    }),
  );
  const pagesOf = (all: SnippetBookmark[][]): StudyPage[][] => all.map((group) => group.map(pageOf));
  return {
    groups: { topic: pagesOf(groups.topic), genre: pagesOf(groups.genre), random: [] },
    sizes: [5, 8, 10, 15, 20],
    counts: [2, 4, 6, 8, 10, 12],
    size: 10,
    count: 10,
  };
}

/** The paper's own genre corpus, with news topics in place of its RCV1. All models read the whole page. */
export function pageCorpus(dataDir: string, palette: Palette): StudyCorpus {
  const random = seededRandom(1);
  const genres = groupsOf(readCorpus(`${dataDir}/ki04`), ({ genre }) => genre).map((pages) =>
    sampleOf(pages, 2 * PAGES, random),
  );
  const topics = groupsOf(readCorpus(`${dataDir}/bbc-topics`), (text) => Reflect.get(text, 'topic'));
  const styleOf = styleModel(genres.flatMap((pages) => pages.slice(PAGES)));
  const pageOf = (page: CorpusExample): StudyPage => ({
    terms: topicTerms({ address: UNKNOWN_ADDRESS, text: parsedPage(page).text }),
    ours: genreFeatures(classify(palette, page), idsOf(palette)),
    style: styleOf(page),
  });
  return {
    groups: {
      topic: topics.map((texts) => sampleOf(texts, PAGES, random).map(pageOf)),
      genre: genres.map((pages) => pages.slice(0, PAGES).map(pageOf)),
      random: [],
    },
    sizes: [5, 10, 20, 30, 40],
    counts: [2, 3, 4, 5],
    size: 20,
    count: 5,
  };
}
