import { rowsOf, TABLES, transact } from './database.ts';
import { allDefinitions } from './definitions.ts';
import type { Edit } from './edit.ts';
import { deletePalette } from './palettes.ts';
import type { Row, Rows, Table } from './rows.ts';

export const noRows = (): Rows => ({
  palettes: [],
  genres: [],
  examples: [],
  bodies: [],
  corrections: [],
  models: [],
});

/** Everything that the user made, as it stood at one moment. */
export function allRows(): Promise<Rows> {
  return transact('readonly', async (transaction) => {
    const rows: Record<Table, Row<Table>[]> = noRows();
    for (const { palette } of await allDefinitions(transaction))
      for (const table of TABLES) rows[table] = rows[table].concat(await rowsOf(transaction, table, palette));
    return rows as Rows;
  });
}

export async function replaceAllRows(edit: Edit, rows: Rows): Promise<void> {
  for (const { palette } of await allDefinitions(edit.transaction)) await deletePalette(edit, palette);
  // Opening a file must not send requests, so no example is left waiting for its page.
  const examples = rows.examples.map((row) =>
    row.kind === 'unread' ? { ...row, kind: 'snippet' as const } : row,
  );
  for (const table of TABLES) await edit.put(table, { ...rows, examples }[table]);
}
