import { BookOpenText, FolderTree as FolderTreeIcon, Palette } from 'lucide';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { ROOT } from '../../core/bookmarks/tree.ts';
import type { Catalogue, Source } from '../../store/bookmarks/catalogue.ts';
import { Icon } from '../../ui/icon.tsx';
import { t } from '../../ui/text.ts';
import { Choice } from '../shared/choice.tsx';
import { TopicOrGenre } from './analysis.tsx';
import { FolderTree, folderName } from './folder-tree.tsx';
import { FolderGrid } from './grid.tsx';
import { BookmarkList } from './list.tsx';
import { MakePalette } from './make-palette.tsx';
import { Organise } from './organise.tsx';
import { ReadPages } from './read-pages.tsx';
import { bookmarksWithin, branchesOf } from './selection.ts';

const PANES = ['list', 'analysis', 'grid'] as const;
const ACTIONS = [
  { label: 'bookmarks_read', icon: BookOpenText, Dialog: ReadPages },
  { label: 'bookmarks_organise', icon: FolderTreeIcon, Dialog: Organise },
  { label: 'bookmarks_make_palette', icon: Palette, Dialog: MakePalette },
] as const;

/** The chosen folder, with the tree and all that can be done with it. */
export function Explorer({ source, catalogue }: { source: Source; catalogue: Catalogue }): JSX.Element {
  const { folders, folderOf } = catalogue;
  const [folderId, setFolderId] = useState<string>();
  const [pane, setPane] = useState<(typeof PANES)[number]>('list');
  const [dialog, setDialog] = useState<JSX.Element>();
  const folder = Math.max(
    ROOT,
    folders.findIndex(({ id }) => id === folderId),
  );
  const branches = useMemo(() => branchesOf(folders, folderOf), [catalogue]);
  const within = useMemo(() => bookmarksWithin(catalogue, folder), [catalogue, folder]);
  const close = (): void => setDialog(undefined);
  return (
    <section class={pane === 'grid' ? 'card explorer wide' : 'card explorer'}>
      <div class="row spread explorer-head">
        <h2 class="cut" dir="auto">
          {folderName(folders, folder)}
        </h2>
        <Choice
          label={t('bookmarks_panes')}
          options={PANES.map((name) => [name, t(`bookmarks_pane_${name}`)])}
          chosen={pane}
          onChoose={setPane}
        />
      </div>
      <FolderTree
        folders={folders}
        branches={branches}
        chosen={folder}
        onChoose={(chosen) => setFolderId(folders[chosen].id)}
      />
      <div class="stack">
        <div class="row folder-actions">
          {ACTIONS.filter(({ Dialog }) => source === 'browser' || Dialog !== Organise).map(
            ({ label, icon, Dialog }) => (
              <button
                key={label}
                type="button"
                class="button"
                disabled={within.length === 0}
                onClick={() => setDialog(<Dialog catalogue={catalogue} folder={folder} onClose={close} />)}
              >
                <Icon shape={icon} />
                {t(label)}
              </button>
            ),
          )}
        </div>
        {pane === 'list' && <BookmarkList catalogue={catalogue} folder={folder} within={within} />}
        {pane === 'analysis' && <TopicOrGenre source={source} folderId={folders[folder].id} />}
        {pane === 'grid' && <FolderGrid catalogue={catalogue} within={within} />}
      </div>
      {dialog}
    </section>
  );
}
