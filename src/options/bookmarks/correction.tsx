import type { JSX } from 'preact';
import { type Bookmark, documentOf } from '../../core/bookmarks/tree.ts';
import { send } from '../../messages/send.ts';
import { labelsRevision } from '../../store/labels-revision.ts';
import { Failure } from '../../ui/failure.tsx';
import { TeachControls } from '../../ui/teach/controls.tsx';
import { t } from '../../ui/text.ts';
import { useAsync } from '../../ui/use-async.ts';
import { useChangeCount } from '../../ui/use-change-count.ts';
import { Badges } from './badges.tsx';
import { Dialog } from './dialog.tsx';
import '../../ui/teach/teach.css';

/** It asks for its own label, so that a correction shows at once, however many others are labelled again. */
export function Correction({ bookmark, onClose }: { bookmark: Bookmark; onClose(): void }): JSX.Element {
  const { url, title } = bookmark;
  const { value, error } = useAsync(
    () => send('labelBookmark', { url, title }),
    [useChangeCount(labelsRevision)],
  );
  return (
    <Dialog title={title || url} onClose={onClose}>
      <p class="cut muted">{url}</p>
      {value && (
        <>
          <p class="row">
            <Badges label={value.label} genres={value.palette.genres} />
            <span class="muted">{t(`bookmarks_source_${value.label.source}`)}</span>
          </p>
          <TeachControls document={documentOf(bookmark)} label={value.label} palette={value.palette} />
        </>
      )}
      <Failure error={error} />
    </Dialog>
  );
}
