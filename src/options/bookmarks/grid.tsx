import type { JSX } from 'preact';
import { documentOf } from '../../core/bookmarks/tree.ts';
import { inSlices } from '../../core/slices.ts';
import { mapInSteps } from '../../core/work.ts';
import { type Catalogue, entryAt } from '../../store/bookmarks/catalogue.ts';
import { TopicGrid } from '../../ui/grid/topic-grid.tsx';
import { useAsync } from '../../ui/use-async.ts';
import '../../ui/grid/grid.css';

const BATCH = 200;

export function FolderGrid({
  catalogue,
  within,
}: {
  catalogue: Catalogue;
  within: number[];
}): JSX.Element | null {
  const { value: pages } = useAsync(
    () =>
      inSlices(
        mapInSteps(within, BATCH, (index) => {
          const entry = entryAt(catalogue, index);
          return { document: documentOf(entry), verdict: entry.verdict };
        }),
      ),
    [within],
  );
  return pages ? <TopicGrid pages={pages} genres={catalogue.palette.genres} /> : null;
}
