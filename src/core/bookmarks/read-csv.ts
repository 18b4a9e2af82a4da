import { readTable } from '../records/csv-table.ts';
import { FIELD_NAMES, PATH_SEPARATOR } from './field-names.ts';
import type { TreeBuilder } from './tree-builder.ts';

/** Takes off the apostrophe that keeps a spreadsheet from running a cell as a formula. */
const unguarded = (cell = ''): string => cell.replace(/^'(?=['\s]*[=+\-@])/, '');

/** Reads any table with a column of addresses, such as those of Pocket, Raindrop and Instapaper. */
export function readCsv(csv: string, tree: TreeBuilder): void {
  for (const { cells } of readTable(csv, FIELD_NAMES, (columns) => columns.includes('url')) ?? []) {
    const path = unguarded(cells.folder).split(PATH_SEPARATOR);
    tree.addBookmark(tree.folderAt(path), {
      url: cells.url ?? '',
      title: unguarded(cells.title),
      added: cells.added,
      tags: unguarded(cells.tags).split(/[,|]/),
      note: unguarded(cells.note),
    });
  }
}
