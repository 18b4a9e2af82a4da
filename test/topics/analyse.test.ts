import { describe, expect, test } from 'vitest';
import { documentOf, type LabelledBookmark } from '../../src/core/bookmarks/tree.ts';
import { analyseBookmarks } from '../../src/core/topics/analyse.ts';
import { genreMisfit, suggestFolders } from '../../src/core/topics/filing.ts';
import { findTopics } from '../../src/core/topics/named-topics.ts';
import { finish } from '../../src/core/work.ts';

const GENRES = ['help', 'shop', 'news', 'media'];
const TOPICS = ['tulips', 'volcanoes', 'chess', 'violins', 'sailing', 'pottery', 'glaciers', 'beetles'];

let serial = 0;
/** A word that no other page has. */
const ownWord = () => `q${[...String(serial++)].map((digit) => 'bcdfghjklm'[Number(digit)]).join('')}x`;

function page(genre: string, topic = ownWord(), p = 0.97) {
  const others = GENRES.filter((id) => id !== genre).map((id) => ({ id, p: (1 - p) / 3 }));
  const verdict = { genres: [{ id: genre, p }, ...others], sure: p > 0.6, fits: true, blocked: false };
  return { url: 'https://a.example/', title: `${topic} ${ownWord()} ${ownWord()}`, verdict };
}
type Page = ReturnType<typeof page>;

const times = (count: number, make: (index: number) => Page) =>
  Array.from({ length: count }, (_, index) => make(index));
const onTopic = (topic?: string, count = 12) => times(count, (index) => page(GENRES[index % 4], topic));
const ofGenre = (genre: string, topic?: string) => times(12, () => page(genre, topic));

/** Folders by their paths, parents first. */
function analyse(filing: Record<string, Page[]>) {
  const paths = ['', ...Object.keys(filing)];
  const folders = paths.map((path) => ({
    name: path.split('/').at(-1) ?? '',
    parent: path ? paths.indexOf(path.split('/').slice(0, -1).join('/')) : -1,
  }));
  const bookmarks: LabelledBookmark[] = paths.flatMap((path, folder) =>
    (filing[path] ?? []).map((page) => ({ ...page, folder })),
  );
  const analysis = finish(analyseBookmarks({ folders, bookmarks }));
  const types = Object.fromEntries(paths.slice(1).map((path, at) => [path, analysis.folders[at + 1].type]));
  return { ...analysis, types, paths, bookmarks };
}

describe('types', () => {
  test('every type of folder, side by side', () => {
    const { types, type, homogeneity } = analyse({
      a: onTopic('tulips'),
      b: onTopic('chess'),
      c: ofGenre('help'),
      d: ofGenre('shop'),
      e: ofGenre('news', 'sailing'),
      f: onTopic(),
      g: onTopic('violins', 4),
      h: [],
    });
    expect(Object.values(types)).toEqual([
      'topic',
      'topic',
      'genre',
      'genre',
      'both',
      'neither',
      'unclear',
      'unclear',
    ]);
    expect(type).toBe('mixed');
    expect(homogeneity).toBeLessThan(0.1);
  });

  test('each level of a hierarchy has its own type', () => {
    const { types, folders, paths, type } = analyse({
      bar: [],
      'bar/a': [],
      'bar/a/x': ofGenre('help', 'tulips'),
      'bar/a/y': ofGenre('shop', 'tulips'),
      'bar/b': [],
      'bar/b/x': ofGenre('help', 'chess'),
      'bar/b/y': ofGenre('shop', 'chess'),
    });
    expect(types).toMatchObject({ bar: 'unclear', 'bar/a': 'topic', 'bar/a/x': 'genre' });
    expect(folders[paths.indexOf('bar')]).toMatchObject({
      size: 48,
      level: { type: 'topic', homogeneity: 1, fit: { topic: 1, genre: 0.5 } },
    });
    expect(folders[paths.indexOf('bar/b')].level).toMatchObject({ type: 'genre', fit: { genre: 1 } });
    expect(type).toBe('mixed');
  });

  test('an only child is compared with the rest of the collection', () => {
    expect(analyse({ a: [], 'a/x': onTopic('tulips'), b: onTopic('chess') }).types['a/x']).toBe('topic');
  });

  test('one huge folder is unclear, and does not hide its siblings’ types', () => {
    const { types, type } = analyse({
      a: onTopic('tulips', 3000),
      b: onTopic('chess'),
      c: onTopic('violins'),
    });
    expect([type, ...Object.values(types)]).toEqual(['topic', 'unclear', 'topic', 'topic']);
  });

  test.each([
    {},
    { a: onTopic('tulips') },
    { a: onTopic(), b: onTopic() },
    { a: Array(9).fill(page('help')), b: [] },
  ])('a collection with nothing to go by is unclear (%#)', (filing) =>
    expect(analyse(filing)).toMatchObject({ type: 'unclear', homogeneity: 0, misfiled: [] }),
  );
});

describe('filing', () => {
  const filing = {
    a: onTopic('tulips'),
    b: onTopic('chess'),
    c: ofGenre('help'),
    d: ofGenre('shop'),
    Glaciers: [],
    e: ofGenre('news', 'sailing'),
    f: ofGenre('media', 'sailing'),
  };
  const { guide, paths, misfiled } = analyse(filing);
  const suggested = (page: Page) =>
    paths[suggestFolders(structuredClone(guide), documentOf(page), page.verdict)[0]?.folder];

  test('a folder is suggested by topic and genre together', () => {
    expect(suggested(page('shop', 'tulips'))).toBe('a');
    expect(suggested(page('shop'))).toBe('d');
    expect(suggested(page('news', 'sailing'))).toBe('e');
    expect(suggested(page('media', 'sailing'))).toBe('f');
    expect(suggested(page('news', 'glaciers'))).toBe('Glaciers');
  });

  test('a folder of one topic and one genre is not suggested for its genre alone', () => {
    const both = analyse({ a: onTopic('tulips'), b: onTopic('chess'), c: ofGenre('news', 'sailing yachts') });
    const news = page('news');
    expect(both.types.c).toBe('both');
    expect(suggestFolders(both.guide, documentOf(news), news.verdict)).toEqual([]);
  });

  test('only a sure page of a foreign genre misfits, and only a genre folder', () => {
    const misfit = (path: string, { verdict }: Page) => genreMisfit(guide, paths.indexOf(path), verdict);
    expect(misfit('c', page('shop'))).toEqual({ looksLike: 'shop', holds: ['help'] });
    expect(misfit('c', page('help'))).toBeUndefined();
    expect(misfit('c', page('shop', 'x', 0.5))).toBeUndefined();
    expect(misfit('a', page('shop'))).toBeUndefined();
  });

  test('misfiled bookmarks are found, each with a better folder', () => {
    expect(misfiled).toEqual([]);
    const strays = [page('news', 'chess'), page('shop')];
    const found = analyse({
      ...filing,
      a: [...filing.a, strays[0], page('news')],
      c: [...filing.c, strays[1]],
    });
    expect(
      found.misfiled.map(({ bookmark, better }) => [
        found.bookmarks[bookmark].title,
        paths[better?.folder ?? 0],
      ]),
    ).toEqual([
      [strays[0].title, 'b'],
      [strays[1].title, 'd'],
    ]);
  });
});

describe('named topics', () => {
  const topicsOf = (pages: Page[]) => finish(findTopics(pages.map(documentOf)));

  test('are named in written words, without the word that all pages share', () => {
    const pages = [...onTopic('garden tulips', 4), ...onTopic('garden iPhones', 3), page('help', 'garden')];
    expect(topicsOf(pages)).toEqual([
      { words: ['Tulips'], members: [0, 1, 2, 3] },
      { words: ['iPhones'], members: [4, 5, 6] },
      { words: [], members: [7] },
    ]);
  });

  test('place every page of a large folder once', () => {
    const topics = topicsOf(TOPICS.flatMap((topic) => onTopic(topic, 400)));
    expect(topics.map(({ words }) => words.join().toLowerCase()).sort()).toEqual(TOPICS.toSorted());
    expect(topics.map(({ members }) => members.length)).toEqual(TOPICS.map(() => 400));
  });

  test('need no pages', () => expect(topicsOf([])).toEqual([]));
});
