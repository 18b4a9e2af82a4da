import * as v from 'valibot';
import { InputError } from '../../core/input-error.ts';
import { readPalette } from '../../core/model/palette-file.ts';
import { mapInSteps, type Work } from '../../core/work.ts';
import { noRows } from './backup.ts';
import { TABLES } from './database.ts';
import { isBuiltIn } from './definitions.ts';
import { ROW_SCHEMAS, type Row, type Rows, type Table } from './rows.ts';

// A backup is JSON Lines: a head with the settings, a line for each row, and a last line that counts them.

const BACKUP_VERSION = 1;
const FORMAT = 'genrelens-backup';
const ROWS_A_STEP = 10;

export interface Backup {
  /** In milliseconds since 1970. */
  created: number;
  settings: Record<string, unknown>;
  rows: Rows;
}

const json = <Schema extends v.GenericSchema>(
  schema: Schema,
): v.GenericSchema<string, v.InferOutput<Schema>> => v.pipe(v.string(), v.parseJson(), schema);
const Head = json(
  v.object({
    version: v.literal(BACKUP_VERSION),
    created: v.number(),
    settings: v.record(v.string(), v.unknown()),
  }),
);
const Line = json(v.object({ table: v.picklist(TABLES), row: v.looseObject({}) }));
const End = json(v.object({ rows: v.number() }));

function toBase64(bytes: Uint8Array): string {
  let binary = '';
  for (let at = 0; at < bytes.length; at += 8192)
    binary += String.fromCharCode(...bytes.subarray(at, at + 8192));
  return btoa(binary);
}

function fromBase64(text: string): Uint8Array {
  const binary = atob(text);
  return new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
}

/** The file's lines, each with its line end. */
export function* writeBackup({ created, settings, rows }: Backup): Work<string[]> {
  const lineOf = (value: object): string => `${JSON.stringify(value)}\n`;
  const entries = TABLES.flatMap((table) => rows[table].map((row) => ({ table, row })));
  const lines = yield* mapInSteps(entries, ROWS_A_STEP, ({ table, row }) =>
    lineOf({ table, row: 'bytes' in row ? { ...row, bytes: toBase64(row.bytes) } : row }),
  );
  return [
    lineOf({ format: FORMAT, version: BACKUP_VERSION, created, settings }),
    ...lines,
    lineOf({ rows: lines.length }),
  ];
}

const damaged = (line: number): InputError =>
  new InputError('backup_damaged', `The backup is damaged at line ${line}.`, line);

/** A model of other features is whole all the same, and will be trained again. */
function checkedModel(text: unknown): Uint8Array {
  const bytes = fromBase64(String(text));
  try {
    readPalette(bytes);
  } catch (error) {
    if (!(error instanceof InputError && error.code === 'palette_features')) throw error;
  }
  return bytes;
}

function readLine(text: string, line: number): { table: Table; row: Row<Table> } {
  try {
    const { table, row } = v.parse(Line, text);
    return {
      table,
      row: v.parse(ROW_SCHEMAS[table], table === 'models' ? { ...row, bytes: checkedModel(row.bytes) } : row),
    };
  } catch {
    throw damaged(line);
  }
}

/** Reads a whole backup, or throws an InputError that names the cause. */
export function* readBackup(text: string): Work<Backup> {
  const version = new RegExp(`^\\s*\\{"format":"${FORMAT}","version":(\\d+)`).exec(text)?.[1];
  if (!version) throw new InputError('backup_foreign', 'This is not a GenreLens backup.');
  if (Number(version) > BACKUP_VERSION)
    throw new InputError('backup_newer', 'The backup was made by a newer GenreLens.');
  const [first, ...lines] = text.split(/[\r\n]+/).filter((line) => line.trim());
  const end = v.safeParse(End, lines.pop());
  if (!end.success) throw new InputError('backup_truncated', 'The backup is cut short.');
  const head = v.safeParse(Head, first);
  if (!head.success) throw damaged(1);
  if (end.output.rows !== lines.length) throw damaged(lines.length + 2);

  const entries = yield* mapInSteps(lines, ROWS_A_STEP, (line, index) => readLine(line, index + 2));
  const rows: Record<Table, Row<Table>[]> = noRows();
  for (const { table, row } of entries) rows[table].push(row);
  const [defined, withGenres] = [rows.palettes, rows.genres].map(
    (table) => new Set(table.map(({ palette }) => palette)),
  );
  const stray = entries.findIndex(({ table, row: { palette } }) =>
    isBuiltIn(palette)
      ? table === 'palettes' || table === 'genres'
      : !defined.has(palette) || !withGenres.has(palette),
  );
  if (stray >= 0) throw damaged(stray + 2);
  return { created: head.output.created, settings: head.output.settings, rows: rows as Rows };
}
