import stringWidth from 'string-width';
import { printable } from './text.ts';

const LONGEST_CELL = 200;

export interface Column {
  /** In the terminal's cells, of which a wide character takes two. */
  width: number;
  alignRight?: boolean;
}

const shown = (cell: string): string =>
  printable(cell.length > LONGEST_CELL ? `${cell.slice(0, LONGEST_CELL).replace(/\p{Cs}$/u, '')}…` : cell);

/** Columns wide enough for these rows. Those whose numbers are in `rightAligned` hold figures. */
export function columnsFor(rows: string[][], rightAligned: number[] = []): Column[] {
  return rows[0].map((_, column) => ({
    width: rows.reduce((widest, row) => Math.max(widest, stringWidth(shown(row[column] ?? ''))), 0),
    alignRight: rightAligned.includes(column),
  }));
}

/** One line of a table. Cells may hold anything; those past the last column are not padded. */
export function tableRow(cells: string[], columns: Column[]): string {
  const padded = cells.map(shown).map((cell, index) => {
    if (index >= columns.length) return cell;
    const padding = ' '.repeat(Math.max(0, columns[index].width - stringWidth(cell)));
    return columns[index].alignRight ? padding + cell : cell + padding;
  });
  return `${padded.join('  ').trimEnd()}\n`;
}

/** Rows, the headings first, as lines whose columns line up. */
export function table(rows: string[][], rightAligned: number[] = []): string {
  const columns = columnsFor(rows, rightAligned);
  return rows.map((row) => tableRow(row, columns)).join('');
}
