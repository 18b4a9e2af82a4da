import * as v from 'valibot';
import { addressOf, type WebDocument } from '../document/document.ts';
import { InputError } from '../input-error.ts';
import type { Example } from '../training/example.ts';

const Text = v.nullish(v.string());
/** Tables often number their classes. */
const GenreLabel = v.pipe(v.union([v.string(), v.number()]), v.transform(String), v.trim(), v.maxLength(100));

const TEXT_FIELDS = ['title', 'snippet', 'html', 'text'] as const;

const RecordSchema = v.object({
  id: v.optional(v.unknown()),
  url: Text,
  hostOnly: v.nullish(v.boolean()),
  title: Text,
  snippet: Text,
  html: Text,
  text: Text,
});
const LabelsSchema = v.object({
  genre: v.nullish(GenreLabel),
  also: v.nullish(v.union([GenreLabel, v.array(GenreLabel)])),
});

/** One page as files and pipes carry it. A field that is null counts as absent. */
export type PageRecord = v.InferInput<typeof RecordSchema> & v.InferInput<typeof LabelsSchema>;

function checked<Output>(schema: v.GenericSchema<unknown, Output>, record: unknown, line: number): Output {
  if (typeof record !== 'object' || !record || Array.isArray(record))
    throw new InputError('record_json', `Line ${line} is not a JSON object.`, line);
  const result = v.safeParse(schema, record);
  if (result.success) return result.output;
  const field = String(result.issues[0].path?.[0].key);
  throw new InputError(
    'record_field',
    `Line ${line}: "${field}" is of the wrong type or too long.`,
    line,
    field,
  );
}

/** One line of JSON Lines, not yet checked. */
export function parseLine(json: string, line: number): unknown {
  try {
    return JSON.parse(json.trim());
  } catch {
    const hint = /^\s*[[{]\s*$/.test(json) ? ' Each record goes on a line of its own, in no array.' : '';
    throw new InputError('record_json', `Line ${line} is not a JSON object.${hint}`, line);
  }
}

/** The document that a record describes. `line` is for the error, if there is one. */
export function readRecord(record: unknown, line: number): { id: unknown; document: WebDocument } {
  const fields = checked(RecordSchema, record, line);
  const document: WebDocument = { address: addressOf(fields.url ?? '', fields.hostOnly ?? false) };
  for (const name of TEXT_FIELDS) if (fields[name]) document[name] = fields[name];
  return { id: fields.id, document };
}

/** A training record: a document with its genre. */
export function readExample(record: unknown, line: number): Example {
  const { document } = readRecord(record, line);
  const { genre, also } = checked(LabelsSchema, record, line);
  if (!genre) throw new InputError('record_genre', `Line ${line} has no genre.`, line);
  if (document.address.kind === 'unknown' && Object.keys(document).length === 1)
    throw new InputError('record_empty', `Line ${line} has no url, title, snippet, html or text.`, line);
  return also ? { ...document, genre, also: [also].flat() } : { ...document, genre };
}

/** The record that `readExample` reads back. */
export function recordOf({ address, genre, also, title, snippet, html, text }: Example): PageRecord {
  const fields = { genre, also, title, snippet, html, text };
  if (address.kind === 'host') return { url: `https://${address.host}/`, hostOnly: true, ...fields };
  return address.kind === 'exact' ? { url: address.url, ...fields } : fields;
}
