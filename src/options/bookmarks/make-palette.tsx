import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { groupBy } from '../../core/group-by.ts';
import { seededRandom } from '../../core/random.ts';
import { sampleOf } from '../../core/topics/sampling.ts';
import { sumOf } from '../../core/topics/space.ts';
import { type Request, send } from '../../messages/send.ts';
import type { Catalogue } from '../../store/bookmarks/catalogue.ts';
import { LIMITS, LONGEST_NAME } from '../../store/palettes/limits.ts';
import { plural, t } from '../../ui/text.ts';
import { Field } from '../shared/fields.tsx';
import { LongList } from '../shared/lists.tsx';
import { showPalette } from '../shared/palettes.ts';
import { Confirm, Dialog, type FolderDialogProps, Tick } from './dialog.tsx';
import { folderName, indent } from './folder-tree.tsx';
import { type Branch, branchesOf, unfold } from './selection.ts';

const isFilled = ({ size }: Branch): boolean => size > 0;

/** The first level that offers a choice. The browser's own folders, such as its bar, are no genres. */
function likelyGenres({ folders }: Catalogue, branch: Branch): Branch[] {
  let level = branch.children.filter(isFilled);
  if (folders[branch.folder].isLocked) level = level.flatMap(({ children }) => children.filter(isFilled));
  while (level.length === 1 && level[0].children.some(isFilled)) level = level[0].children.filter(isFilled);
  return level.length > 0 ? level : [branch];
}

/** A bookmark is an example of the nearest chosen folder that it lies in. */
function genresOf(catalogue: Catalogue, chosen: number[]): Request<'createPaletteFromExamples'>['genres'] {
  const { folders, folderOf, urls, titles } = catalogue;
  const nearest: (number | undefined)[] = [];
  for (const [folder, { parent }] of folders.entries())
    nearest.push(chosen.includes(folder) ? folder : nearest[parent]);
  const members = groupBy(folderOf.keys(), (index) => nearest[folderOf[index]]);
  const total = sumOf(chosen.map((folder) => members.get(folder)?.length ?? 0));
  const most = total > LIMITS.examples ? Math.floor(LIMITS.examples / chosen.length) : total;
  return chosen.map((folder) => ({
    name: folderName(folders, folder).slice(0, LONGEST_NAME),
    examples: sampleOf(members.get(folder) ?? [], most, seededRandom(folder)).map((index) => ({
      url: urls[index],
      title: titles[index],
    })),
  }));
}

/** "Make a palette from these folders". */
export function MakePalette({ catalogue, folder, onClose }: FolderDialogProps): JSX.Element {
  const { folders, folderOf } = catalogue;
  const top = useMemo(() => branchesOf(folders, folderOf)[folder], []);
  const rows = useMemo(() => unfold(top).filter((branch) => isFilled(branch) && branch.depth > 0), []);
  const [chosen, setChosen] = useState(() =>
    likelyGenres(catalogue, top)
      .filter((branch) => rows.includes(branch))
      .slice(0, LIMITS.genres)
      .map((branch) => branch.folder),
  );
  const [name, setName] = useState(folders[folder].name.slice(0, LONGEST_NAME) || t('view_bookmarks'));
  async function create(): Promise<void> {
    const genres = genresOf(catalogue, chosen);
    showPalette(await send('createPaletteFromExamples', { name, genres }));
  }
  const row = (branch: Branch): JSX.Element => (
    <li key={branch.folder} class="line indented" style={indent(branch.depth - rows[0].depth)}>
      <Tick
        checked={chosen.includes(branch.folder)}
        onChange={(checked) =>
          setChosen(checked ? [...chosen, branch.folder] : chosen.filter((other) => other !== branch.folder))
        }
      >
        <bdi class="cut">{folderName(folders, branch.folder)}</bdi>
      </Tick>
      <span class="muted">{branch.size.toLocaleString()}</span>
    </li>
  );
  return (
    <Dialog title={t('bookmarks_make_palette')} onClose={onClose}>
      <p class="muted">{t('bookmarks_palette_hint', LIMITS.examples)}</p>
      <Field label={t('bookmarks_palette_name')}>
        <input
          value={name}
          maxLength={LONGEST_NAME}
          onInput={({ currentTarget }) => setName(currentTarget.value)}
        />
      </Field>
      {rows.length === 0 && <p class="inset">{t('bookmarks_palette_empty')}</p>}
      <LongList items={rows} row={row} />
      <Confirm
        label={plural('bookmarks_palette_create', chosen.length)}
        isReady={chosen.length > 0 && name.trim() !== ''}
        work={create}
        onClose={onClose}
      />
    </Dialog>
  );
}
