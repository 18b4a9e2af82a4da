import Papa from 'papaparse';
import { InputError } from '../input-error.ts';

const SEPARATORS = [',', ';', '\t', '|'];
/** A title, a note or Excel's `sep=` line may stand above the header. */
const HEADER_WITHIN_ROWS = 30;

export interface TableRow<Column extends string> {
  /** The row's number in a spreadsheet, from 1. */
  line: number;
  /** Trimmed. An empty cell is left out. */
  cells: Partial<Record<Column, string>>;
}

const plain = (heading: string): string => heading.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/**
 * Reads CSV with any common separator. `headings` lists the spellings of each column, best first, in lower
 * case and without spaces or marks; the header is the first row whose columns satisfy `isHeader`.
 * Without such a row the text is no table of ours, and the answer is undefined.
 */
export function readTable<Column extends string>(
  text: string,
  headings: Record<Column, string[]>,
  isHeader: (columns: Column[]) => boolean,
): TableRow<Column>[] | undefined {
  const columnsOf = (row: string[]): [Column, number][] => {
    const written = row.map(plain);
    return (Object.keys(headings) as Column[]).flatMap((column) => {
      const heading = headings[column].find((spelling) => written.includes(spelling));
      return heading ? [[column, written.indexOf(heading)] as [Column, number]] : [];
    });
  };
  // Mixed line ends would otherwise glue rows together.
  const csv = text.replace(/\r\n?/g, '\n');
  for (const delimiter of SEPARATORS) {
    const top = Papa.parse<string[]>(csv, { delimiter, preview: HEADER_WITHIN_ROWS }).data;
    const header = top.findIndex((row) => isHeader(columnsOf(row).map(([column]) => column)));
    if (header < 0) continue;
    const { data, errors } = Papa.parse<string[]>(csv, { delimiter });
    if (errors.length > 0) {
      const line = (errors[0].row ?? 0) + 1;
      throw new InputError(
        'csv_quotes',
        `Line ${line}: a quotation mark is not closed or not doubled.`,
        line,
      );
    }
    const columns = columnsOf(top[header]);
    const repeatsHeader = (row: string[]): boolean => columns.every(([, at]) => row[at] === top[header][at]);
    return data.flatMap((row, index) => {
      if (index <= header || repeatsHeader(row)) return [];
      const line = index + 1;
      if (row.slice(top[header].length).some((cell) => cell.trim()))
        throw new InputError(
          'csv_cells',
          `Line ${line} has more cells than the header. Put text that holds the separator in quotation marks.`,
          line,
        );
      const filled = columns.map(([column, at]) => [column, row[at]?.trim()]).filter(([, cell]) => cell);
      return filled.length > 0 ? [{ line, cells: Object.fromEntries(filled) }] : [];
    });
  }
  return undefined;
}
