import { ChevronDown, ChevronUp } from 'lucide';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { send } from '../../messages/send.ts';
import type { Catalogue } from '../../store/bookmarks/catalogue.ts';
import { pathText } from '../../ui/bookmarks/words.ts';
import { GenreBadge } from '../../ui/genre-badge.tsx';
import { genreName, plural, t } from '../../ui/text.ts';
import { IconButton } from '../shared/buttons.tsx';
import { LongList } from '../shared/lists.tsx';
import { Confirm, Dialog, type FolderDialogProps, Tick } from './dialog.tsx';
import { folderName } from './folder-tree.tsx';
import { approvedMoves, type PlannedFolder, planByGenre } from './plan.ts';

interface GroupProps {
  catalogue: Catalogue;
  planned: PlannedFolder;
  declined: Set<number>;
  onApprove(bookmarks: number[], isApproved: boolean): void;
}

function Group({ catalogue, planned, declined, onApprove }: GroupProps): JSX.Element {
  const { folders, folderOf, titles, urls } = catalogue;
  const { genre, name, parent, isNew, bookmarks } = planned;
  const [isOpen, setOpen] = useState(false);
  const approved = bookmarks.filter((index) => !declined.has(index)).length;
  const path = pathText({ path: [folders[parent].name, name] });
  return (
    <li>
      <div class="line">
        <Tick
          checked={approved === bookmarks.length}
          isPartly={approved > 0 && approved < bookmarks.length}
          onChange={(checked) => onApprove(bookmarks, checked)}
        >
          <GenreBadge genre={genre} />
          <span class="cut muted">{t(isNew ? 'bookmarks_plan_new' : 'bookmarks_plan_into', path)}</span>
        </Tick>
        <span class="muted">{t('bookmarks_shown', approved, bookmarks.length)}</span>
        <IconButton
          icon={isOpen ? ChevronUp : ChevronDown}
          label={t('bookmarks_plan_list', path)}
          expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        />
      </div>
      {isOpen && (
        <div class="inset">
          <LongList
            items={bookmarks}
            row={(index) => (
              <li key={index}>
                <Tick checked={!declined.has(index)} onChange={(checked) => onApprove([index], checked)}>
                  <bdi class="cut">{titles[index] || urls[index]}</bdi>
                  <span class="cut muted">{t('bookmarks_in', folderName(folders, folderOf[index]))}</span>
                </Tick>
              </li>
            )}
          />
        </div>
      )}
    </li>
  );
}

/** "Organise by genre": the plan, of which the user may strike out any part. */
export function Organise({ catalogue, folder, onClose }: FolderDialogProps): JSX.Element {
  const [withSubfolders, setWithSubfolders] = useState(false);
  const [declined, setDeclined] = useState(new Set<number>());
  const plan = useMemo(() => planByGenre(catalogue, folder, withSubfolders, genreName), [withSubfolders]);
  const approved = useMemo(() => approvedMoves(catalogue, plan, declined), [plan, declined]);
  function approve(bookmarks: number[], isApproved: boolean): void {
    const next = new Set(declined);
    for (const index of bookmarks) next[isApproved ? 'delete' : 'add'](index);
    setDeclined(next);
  }
  return (
    <Dialog title={t('bookmarks_plan_title', folderName(catalogue.folders, folder))} onClose={onClose}>
      <p class="muted">{t('bookmarks_plan_hint')}</p>
      <Tick checked={withSubfolders} onChange={setWithSubfolders}>
        {t('bookmarks_plan_subfolders')}
      </Tick>
      {plan.length === 0 && (
        <p class="inset">{t(withSubfolders ? 'bookmarks_plan_empty' : 'bookmarks_plan_none_loose')}</p>
      )}
      <ul class="rows">
        {plan.map((planned) => (
          <Group
            key={`${planned.parent} ${planned.genre.id}`}
            catalogue={catalogue}
            planned={planned}
            declined={declined}
            onApprove={approve}
          />
        ))}
      </ul>
      <Confirm
        label={plural('bookmarks_plan_move', approved.moves.length)}
        isReady={approved.moves.length > 0}
        work={() => send('moveBookmarks', approved)}
        onClose={onClose}
      />
    </Dialog>
  );
}
