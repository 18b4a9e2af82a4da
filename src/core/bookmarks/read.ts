import { getEncoding } from 'encoding-sniffer/sniffer';
import { InputError } from '../input-error.ts';
import { timesOf } from './dates.ts';
import { readCsv } from './read-csv.ts';
import { isHtmlExport, readHtml } from './read-html.ts';
import { readJson } from './read-json.ts';
import type { BookmarkTree } from './tree.ts';
import { TreeBuilder } from './tree-builder.ts';

const MAX_MEGABYTES = 200;

export interface BookmarkFile extends BookmarkTree {
  /** Entries that are not http or https addresses. */
  skipped: number;
}

/** Lets a caller refuse a file by its size, before loading it. */
export function checkBookmarkFileSize(bytes: number): void {
  if (bytes > MAX_MEGABYTES * 2 ** 20)
    throw new InputError(
      'bookmark_file_oversized',
      `A bookmark file may be at most ${MAX_MEGABYTES} MB.`,
      MAX_MEGABYTES,
    );
}

const foreignFile = (): InputError =>
  new InputError(
    'bookmark_file_foreign',
    'No bookmarks were found. Use a browser’s or service’s export as HTML or JSON, or a CSV file with a “url” column.',
  );

function textOf(bytes: Uint8Array): string {
  const signature = String.fromCharCode(...bytes.subarray(0, 6));
  if (signature.startsWith('PK\x03\x04') || signature === 'mozLz4')
    throw new InputError(
      'bookmark_file_packed',
      'The file is compressed. Unpack it, or export as HTML or CSV.',
    );
  try {
    return new TextDecoder(getEncoding(bytes, { defaultEncoding: 'UTF-8' }), { fatal: true }).decode(bytes);
  } catch {
    throw new InputError(
      'bookmark_file_encoding',
      'The file is not UTF-8 text. If it is a bookmark export, save it again as UTF-8.',
    );
  }
}

/** Reads an export of any browser or service, whatever the file is called. */
export function readBookmarks(bytes: Uint8Array): BookmarkFile {
  checkBookmarkFileSize(bytes.length);
  const text = textOf(bytes);
  const opening = text.trimStart();
  if (!opening) throw new InputError('bookmark_file_empty', 'The file is empty.');

  const tree = new TreeBuilder();
  if (/^(\{|\[\s*[[{\]])/.test(opening)) readJson(opening, tree);
  else if (!opening.startsWith('<')) readCsv(text, tree);
  else if (isHtmlExport(text)) readHtml(text, tree);

  const { folders, bookmarks, dates, skipped } = tree;
  for (const [index, time] of timesOf(dates).entries()) bookmarks[index].addedAt = time;
  if (bookmarks.length > 0) return { folders, bookmarks, skipped };
  if (skipped === 0) throw foreignFile();
  const message = `No entry of the file is an http or https address (${skipped} skipped).`;
  throw new InputError('bookmark_file_all_skipped', message, skipped);
}
