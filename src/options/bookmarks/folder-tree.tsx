import { ChevronDown, ChevronRight } from 'lucide';
import type { JSX } from 'preact';
import { useId, useMemo, useState } from 'preact/hooks';
import { type Folder, ROOT } from '../../core/bookmarks/tree.ts';
import type { KnownFolder } from '../../store/bookmarks/catalogue.ts';
import { Icon } from '../../ui/icon.tsx';
import { t } from '../../ui/text.ts';
import { type Branch, unfold } from './selection.ts';
import { VirtualList } from './virtual-list.tsx';

const ROW_HEIGHT = 30;
/** Half a row shows that there are more. */
const HEIGHT = 22.5 * ROW_HEIGHT;
const OPEN_AT_FIRST = 2;
const DEEPEST_INDENT = 8;

export const folderName = (folders: Folder[], folder: number): string =>
  folder === ROOT ? t('bookmarks_all') : folders[folder].name || t('bookmarks_unnamed');

export const indent = (depth: number): { '--depth': number } => ({
  '--depth': Math.min(depth, DEEPEST_INDENT),
});

interface Props {
  folders: KnownFolder[];
  branches: Branch[];
  chosen: number;
  onChoose(folder: number): void;
}

/** A tree as the ARIA pattern has it: one tab stop, arrow keys, and the choice follows the focus. */
export function FolderTree({ folders, branches, chosen, onChoose }: Props): JSX.Element {
  const [toggled, setToggled] = useState<Record<string, boolean>>({});
  const isOpen = ({ folder, depth }: Branch): boolean => toggled[folders[folder].id] ?? depth < OPEN_AT_FIRST;
  const rows = useMemo(() => unfold(branches[ROOT], isOpen), [branches, toggled]);
  const current = Math.max(0, rows.indexOf(branches[chosen]));
  const id = useId();

  function toggle(branch: Branch): void {
    setToggled({ ...toggled, [folders[branch.folder].id]: !isOpen(branch) });
    onChoose(branch.folder);
  }
  function onKeyDown(event: KeyboardEvent): void {
    const branch = rows[current];
    const isParent = branch.children.length > 0;
    const go = (to?: Branch): void => to && onChoose(to.folder);
    const actions: Record<string, () => unknown> = {
      ArrowRight: () => (isParent && !isOpen(branch) ? toggle(branch) : go(branch.children[0])),
      ArrowLeft: () =>
        isParent && isOpen(branch) ? toggle(branch) : go(branches[folders[branch.folder].parent]),
    };
    if (!Object.hasOwn(actions, event.key) || event.altKey) return;
    event.preventDefault();
    actions[event.key]();
  }

  function row(index: number, style: object): JSX.Element {
    const branch = rows[index];
    const { folder, depth, size, children } = branch;
    const siblings = branches[folders[folder].parent]?.children ?? [branch];
    const onClick = ({ target }: MouseEvent): void =>
      (target as Element).closest('.twisty') ? toggle(branch) : onChoose(folder);
    return (
      // biome-ignore lint/a11y/useFocusableInteractive lint/a11y/useKeyWithClickEvents: the tree has the focus and the keys
      <div
        key={folders[folder].id}
        id={`${id}-${index}`}
        role="treeitem"
        aria-level={depth + 1}
        aria-setsize={siblings.length}
        aria-posinset={siblings.indexOf(branch) + 1}
        aria-selected={index === current}
        aria-expanded={children.length > 0 ? isOpen(branch) : undefined}
        style={{ ...style, ...indent(depth) }}
        onClick={onClick}
      >
        <span class="twisty">
          {children.length > 0 && <Icon shape={isOpen(branch) ? ChevronDown : ChevronRight} />}
        </span>
        <bdi class="cut" title={folders[folder].name}>
          {folderName(folders, folder)}
        </bdi>
        <small>{size.toLocaleString()}</small>
      </div>
    );
  }
  const attributes = {
    class: 'folder-tree',
    role: 'tree',
    tabIndex: 0,
    'aria-label': t('bookmarks_folders'),
    'aria-activedescendant': `${id}-${current}`,
    onKeyDown,
  };
  return (
    <VirtualList
      count={rows.length}
      rowHeight={ROW_HEIGHT}
      height={HEIGHT}
      row={row}
      current={current}
      onMove={(index) => onChoose(rows[index].folder)}
      attributes={attributes}
    />
  );
}
