import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readBookmarks } from '../../src/core/bookmarks/read.ts';
import { dataPath, describeWithData } from '../support/shared.ts';

describeWithData('real bookmark exports', () => {
  test('each gives its known counts', () => {
    const expected = JSON.parse(readFileSync(dataPath('bookmarks/expected.json'), 'utf8'));
    const found = Object.keys(expected).map((name) => {
      const { bookmarks, folders, skipped } = readBookmarks(readFileSync(dataPath(`bookmarks/${name}`)));
      const distinctUrls = new Set(bookmarks.map(({ url }) => url)).size;
      return [name, { bookmarks: bookmarks.length, folders: folders.length - 1, distinctUrls, skipped }];
    });
    expect(found.length).toBeGreaterThan(0);
    expect(expected).toMatchObject(Object.fromEntries(found));
  });
});
