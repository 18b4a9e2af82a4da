import type { JSX } from 'preact';
import type { Genre } from '../../core/model/genres.ts';
import { inSlices } from '../../core/slices.ts';
import { findTopics } from '../../core/topics/named-topics.ts';
import { Failure } from '../failure.tsx';
import { GenreBadge } from '../genre-badge.tsx';
import { plural, t } from '../text.ts';
import { useAsync } from '../use-async.ts';
import { CellList, type GridPage } from './cell.tsx';

interface Props {
  /** Topics are found again whenever this is another array. */
  pages: GridPage[];
  genres: Genre[];
  /** Where links open: in a new tab unless told otherwise. */
  target?: '_blank' | '_self';
}

interface Row {
  words: string[];
  pages: GridPage[];
}

async function rowsOf(pages: GridPage[]): Promise<Row[]> {
  const topics = await inSlices(findTopics(pages.map(({ document }) => document)));
  return topics.map(({ words, members }) => ({ words, pages: members.map((index) => pages[index]) }));
}

/** The genres that occur, most frequent first, and then a column without one for pages that fit none. */
function columnsOf(rows: Row[], genres: Genre[]): { genre?: Genre; cells: GridPage[][] }[] {
  const columnOf = (genre?: Genre): { genre?: Genre; cells: GridPage[][]; size: number } => {
    const belongs = ({ verdict }: GridPage): boolean =>
      (verdict.fits ? verdict.genres[0].id : undefined) === genre?.id;
    const cells = rows.map(({ pages }) => pages.filter(belongs));
    return { genre, cells, size: cells.reduce((sum, { length }) => sum + length, 0) };
  };
  return [...genres.map(columnOf).sort((a, b) => b.size - a.size), columnOf()].filter(({ size }) => size > 0);
}

/** Figure 1 of the 2006 paper: topics as rows, genres as columns. Its style is in grid.css. */
export function TopicGrid({ pages, genres, target = '_blank' }: Props): JSX.Element {
  const { value: rows, error } = useAsync(() => rowsOf(pages), [pages]);
  if (error) return <Failure error={error} />;
  if (!rows?.length)
    return (
      <p class="muted" role="status">
        {t(rows ? 'grid_empty' : 'grid_working')}
      </p>
    );

  const columns = columnsOf(rows, genres);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which the keyboard must be able to do
    <section class="topic-grid" aria-label={t('grid_table')} tabIndex={0}>
      <table style={{ '--columns': columns.length }}>
        <thead>
          <tr>
            <th scope="col" class="muted">
              {t('grid_topic')}
            </th>
            {columns.map(({ genre }) => (
              <th key={genre?.id ?? ''} scope="col">
                {genre ? <GenreBadge genre={genre} /> : <span class="muted">{t('grid_no_genre')}</span>}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ words, pages: { length } }, row) => (
            <tr key={words.join()}>
              <th scope="row">
                <p dir="auto">{words.join(', ') || t(row > 0 ? 'grid_other_topics' : 'grid_one_topic')}</p>
                <small class="muted">{plural('grid_pages', length)}</small>
              </th>
              {columns.map(({ genre, cells }) => (
                <td key={genre?.id ?? ''} style={{ '--genre': genre?.colour }}>
                  {cells[row].length > 0 && <CellList pages={cells[row]} target={target} />}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
