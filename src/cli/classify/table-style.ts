import type { Evidence } from '../../core/model/evidence.ts';
import type { Palette } from '../../core/model/palette.ts';
import { carriedGenres, type Verdict } from '../../core/model/verdict.ts';
import { pageName } from '../terminal/page-name.ts';
import { columnsFor, tableRow } from '../terminal/table.ts';
import { percent } from '../terminal/text.ts';
import type { Style } from './reporter.ts';

const HEADINGS = ['Genre', 'P', 'Verdict', 'Also'];

function standing({ blocked, fits, sure }: Verdict): string {
  if (blocked) return 'blocked';
  if (!fits) return 'no fit';
  return sure ? 'sure' : 'unsure';
}

const reason = ({ text, place, weight }: Evidence): string => `  +${weight.toFixed(2)}  ${text} (${place})`;

/** The palette fixes the columns' widths, so each row is printed as soon as it is known. */
export function tableStyle({ genres }: Palette): Style {
  const columns = columnsFor([HEADINGS, ...genres.map(({ id }) => [id, '100%', '', id])], [1]);
  return {
    heading: tableRow([...HEADINGS, 'Page'], columns),
    found({ id, document, verdict, evidence = [] }): string {
      const [best] = verdict.genres;
      const [, second = ''] = carriedGenres(verdict);
      const rows = [
        [best.id, percent(best.p), standing(verdict), second, pageName(id, document)],
        ...evidence.map((term) => ['', '', '', '', reason(term)]),
      ];
      return rows.map((row) => tableRow(row, columns)).join('');
    },
    failed: () => '',
  };
}
