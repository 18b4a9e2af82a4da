import { InputError } from '../input-error.ts';
import type { Example } from '../training/example.ts';
import { readTable } from './csv-table.ts';
import { parseLine, readExample } from './record.ts';

const HEADINGS = {
  genre: ['genre', 'label', 'class', 'category', 'kategorie'],
  also: ['also'],
  url: ['url', 'address', 'link', 'href', 'adresse'],
  hostOnly: ['hostonly'],
  title: ['title', 'titel'],
  snippet: ['snippet', 'description', 'beschreibung'],
  html: ['html'],
  text: ['text'],
};
const YES = /^(true|yes|y|1|x|wahr|ja)$/i;

/** Every line of JSON Lines that is not blank, with its number. */
export function jsonLines(text: string): { record: unknown; line: number }[] {
  return text
    .split(/\r\n?|\n/)
    .flatMap((json, index) => (json.trim() ? [{ record: parseLine(json, index + 1), line: index + 1 }] : []));
}

/** The training records of a file in JSON Lines or CSV. One bad line refuses the whole file. */
export function readExamples(text: string): Example[] {
  if (/^\s*(\[\s*)?\{/.test(text))
    return jsonLines(text).map(({ record, line }) => readExample(record, line));
  const rows = readTable(text, HEADINGS, (columns) => columns.includes('genre') && columns.length > 1);
  if (!rows)
    throw new InputError(
      'records_foreign',
      'This is neither JSON Lines nor CSV with the columns "genre" and "url", "title", "snippet", "html" or "text".',
    );
  return rows.map(({ cells, line }) =>
    readExample({ ...cells, hostOnly: YES.test(cells.hostOnly ?? '') }, line),
  );
}

/** A text file's contents. Another encoding is refused, since its words would be learnt wrongly. */
export function decodeUtf8(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new InputError('records_encoding', 'The file is not UTF-8 text. Save it again as UTF-8.');
  }
}
