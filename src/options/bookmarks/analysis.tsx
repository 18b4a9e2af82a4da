import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { pathOf, ROOT } from '../../core/bookmarks/tree.ts';
import type { Summary } from '../../core/topics/folder-types.ts';
import { MIN_FOLDER_SIZE } from '../../core/topics/hierarchy.ts';
import type { Source } from '../../store/bookmarks/catalogue.ts';
import { type Findings, findings as storedFindings } from '../../store/bookmarks/records.ts';
import { StrayItem } from '../../ui/bookmarks/stray.tsx';
import { pathText } from '../../ui/bookmarks/words.ts';
import { plural, t } from '../../ui/text.ts';
import { LongList } from '../shared/lists.tsx';
import { FolderTypes } from './folder-types.tsx';
import { branchesOf, unfold } from './selection.ts';
import { useRecord } from './use-record.ts';

const consistency = ({ type, homogeneity }: Summary): string =>
  type === 'unclear' ? '' : t('bookmarks_consistency', Math.round(100 * homogeneity));

function Report({ findings, top, source }: { findings: Findings; top: number; source: Source }): JSX.Element {
  const { folders, verdict } = findings;
  const { rows, levels, strays } = useMemo(() => {
    const within = unfold(branchesOf(folders)[top]).filter(({ folder }) => verdict.folders[folder].size > 0);
    const ids = new Set(within.map(({ folder }) => folders[folder].id));
    return {
      rows: within.filter(({ folder }) => folder !== ROOT),
      levels: within.flatMap(({ folder }) => {
        const { level } = verdict.folders[folder];
        return level ? { folder, ...level } : [];
      }),
      strays: findings.strays.filter(({ place }) => ids.has(place.id)),
    };
  }, [findings, top]);
  const summary = top === ROOT ? verdict : verdict.folders[top].level;
  return (
    <>
      <div>
        <h3>
          {summary
            ? `${t(`bookmarks_summary_${summary.type}`)} ${consistency(summary)}`
            : t(`bookmarks_folder_${verdict.folders[top].type}`)}
        </h3>
        <p class="muted">{t('bookmarks_types_hint', MIN_FOLDER_SIZE)}</p>
      </div>
      {rows.length > 0 && <FolderTypes findings={findings} rows={rows} />}
      {levels.length > 0 && (
        <section class="levels">
          <h3>{t('bookmarks_levels')}</h3>
          <p class="muted">{t('bookmarks_levels_hint')}</p>
          <LongList
            items={levels}
            row={(level) => (
              <li key={folders[level.folder].id} class="row spread">
                <bdi>
                  {level.folder === ROOT
                    ? t('bookmarks_top_level')
                    : pathText({ path: pathOf(folders, level.folder) })}
                </bdi>
                <span class="muted">
                  {t(`bookmarks_level_${level.type}`)} {consistency(level)}
                </span>
              </li>
            )}
          />
        </section>
      )}
      <section>
        <h3>{strays.length > 0 ? plural('bookmarks_strays', strays.length) : t('bookmarks_no_strays')}</h3>
        <LongList
          items={strays}
          row={(stray) => (
            <StrayItem
              key={`${stray.id} ${stray.place.id}`}
              stray={stray}
              kind={source === 'file' ? 'imported' : 'finding'}
            />
          )}
        />
      </section>
    </>
  );
}

/** Topic or genre, for a folder and all within it. The background works it out. */
export function TopicOrGenre({ source, folderId }: { source: Source; folderId: string }): JSX.Element {
  const { value: findings } = useRecord(storedFindings[source]);
  const top = findings?.folders.findIndex(({ id }) => id === folderId) ?? -1;
  if (findings && top >= 0) return <Report findings={findings} top={top} source={source} />;
  return (
    <p role="status" class="muted">
      {t('bookmarks_analysing')}
    </p>
  );
}
