import { checkBookmarkFileSize, readBookmarks } from '../../core/bookmarks/read.ts';
import { bookmarksAsCsv, bookmarksAsHtml, bookmarksAsJson } from '../../core/bookmarks/write.ts';
import { type Catalogue, entryAt } from '../../store/bookmarks/catalogue.ts';
import { catalogues, findings, importedCollection, importReport } from '../../store/bookmarks/records.ts';
import { saveFile } from '../../ui/save-file.ts';
import { genreName } from '../../ui/text.ts';

const WRITERS = {
  csv: { type: 'text/csv', write: bookmarksAsCsv },
  json: { type: 'application/json', write: bookmarksAsJson },
  html: { type: 'text/html', write: bookmarksAsHtml },
};

type Format = keyof typeof WRITERS;

/** The file takes the place of the one before, unless it cannot be read. */
export async function importFile(file: File): Promise<void> {
  checkBookmarkFileSize(file.size);
  const { folders, bookmarks, skipped } = readBookmarks(new Uint8Array(await file.arrayBuffer()));
  await importedCollection.set({
    folders: folders.map((folder, index) => ({ ...folder, id: String(index) })),
    bookmarks: bookmarks.map((bookmark, index) => ({ ...bookmark, id: String(index) })),
  });
  await Promise.all([catalogues.file.set(undefined), findings.file.set(undefined)]);
  await importReport.set({ name: file.name, read: bookmarks.length, skipped });
}

export function exportLabels(catalogue: Catalogue, format: Format): void {
  const { folders, ids, palette } = catalogue;
  const names = new Map(palette.genres.map((genre) => [genre.id, genreName(genre)]));
  const tree = { folders, bookmarks: ids.map((_, index) => entryAt(catalogue, index)) };
  const { type, write } = WRITERS[format];
  saveFile(
    `genrelens-bookmarks.${format}`,
    write(tree, (id) => names.get(id) ?? id),
    type,
  );
}
