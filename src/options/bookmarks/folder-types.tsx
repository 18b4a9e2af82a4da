import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type FolderType, strengthsOf } from '../../core/topics/folder-types.ts';
import { MIN_FOLDER_SIZE } from '../../core/topics/hierarchy.ts';
import type { Findings } from '../../store/bookmarks/records.ts';
import { genreList } from '../../ui/bookmarks/words.ts';
import { t } from '../../ui/text.ts';
import { LongList } from '../shared/lists.tsx';
import { folderName, indent } from './folder-tree.tsx';
import type { Branch } from './selection.ts';

const TYPES: FolderType[] = ['topic', 'genre', 'both', 'neither', 'unclear'];

/** The picture: from the middle, a bar to the left for a folder's topic and one to the right for its genre. */
export function FolderTypes({ findings, rows }: { findings: Findings; rows: Branch[] }): JSX.Element {
  const { folders, verdict, held } = findings;
  const [only, setOnly] = useState<FolderType>();
  const ofType = (type: FolderType): Branch[] =>
    rows.filter(({ folder }) => verdict.folders[folder].type === type);

  // Small folders have no bars, and are often most of a tree.
  const large = rows.filter(({ folder }) => verdict.folders[folder].size >= MIN_FOLDER_SIZE);

  function row({ folder, depth }: Branch): JSX.Element {
    const { type, density } = verdict.folders[folder];
    const { topic, genre } = density ? strengthsOf(density) : { topic: 0, genre: 0 };
    const words = t(`bookmarks_type_${type}`);
    return (
      <li key={folders[folder].id} style={indent(only ? 0 : depth - rows[0].depth)}>
        <div>
          <bdi class="cut">{folderName(folders, folder)}</bdi>
          <span class="cut muted">
            {held[folder].length > 0 ? `${words}: ${genreList(held[folder])}` : words}
          </span>
        </div>
        <span
          class="wings"
          role="img"
          aria-label={t('bookmarks_strengths', Math.round(100 * topic), Math.round(100 * genre))}
          style={{ '--topic': topic, '--kind': genre }}
        />
      </li>
    );
  }
  return (
    <div class="stack folder-types">
      <fieldset class="row" aria-label={t('bookmarks_types')}>
        {TYPES.filter((type) => type === only || ofType(type).length > 0).map((type) => (
          <button
            key={type}
            type="button"
            class="button"
            aria-pressed={type === only}
            onClick={() => setOnly(type === only ? undefined : type)}
          >
            {t(`bookmarks_type_${type}`)} <b>{ofType(type).length.toLocaleString()}</b>
          </button>
        ))}
      </fieldset>
      <div>
        <p class="wings-legend" aria-hidden="true">
          <span>← {t('bookmarks_axis_topic')}</span>
          <span>{t('bookmarks_axis_genre')} →</span>
        </p>
        <LongList items={only ? ofType(only) : large} row={row} />
      </div>
    </div>
  );
}
