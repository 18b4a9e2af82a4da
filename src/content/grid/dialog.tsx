import { X } from 'lucide';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Genre } from '../../core/model/genres.ts';
import type { GridPage } from '../../ui/grid/cell.tsx';
import { TopicGrid } from '../../ui/grid/topic-grid.tsx';
import { Icon } from '../../ui/icon.tsx';
import { plural, t } from '../../ui/text.ts';

interface Props {
  query: string;
  pages: GridPage[];
  genres: Genre[];
  onClose(): void;
}

/** A modal dialog: the browser keeps the focus inside, closes it on Escape and hands the focus back. */
export function GridDialog({ query, pages, genres, onClose }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} aria-labelledby="title" closedby="any" dir="ltr" onClose={onClose}>
      <header>
        <h2 id="title">{t('grid_title', query)}</h2>
        <button type="button" aria-label={t('grid_close')} onClick={() => dialog.current?.close()}>
          <Icon shape={X} />
        </button>
        <p class="muted">{plural('grid_results', pages.length)}</p>
      </header>
      <TopicGrid pages={pages} genres={genres} target="_self" />
    </dialog>
  );
}
