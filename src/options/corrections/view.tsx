import { Pencil, Trash2 } from 'lucide';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { deleteCorrection, listCorrections } from '../../store/palettes/corrections.ts';
import type { Definition } from '../../store/palettes/definitions.ts';
import type { Row } from '../../store/palettes/rows.ts';
import { patternOf, scopeOf } from '../../store/palettes/rules.ts';
import { Failure } from '../../ui/failure.tsx';
import { GenreBadge } from '../../ui/genre-badge.tsx';
import { plural, t } from '../../ui/text.ts';
import { IconButton } from '../shared/buttons.tsx';
import { undoable, useChanges, useStored, WithChanges } from '../shared/changes.tsx';
import { LongList, matcher, SearchableHeading } from '../shared/lists.tsx';
import { palettesAndActive } from '../shared/palettes.ts';
import { nameIn, nameOf } from '../shared/words.ts';
import { RuleForm } from './rule-form.tsx';

interface RowProps {
  correction: Row<'corrections'>;
  definition: Definition;
}

function CorrectionRow({ correction, definition }: RowProps): JSX.Element {
  const { run } = useChanges();
  const [editing, setEditing] = useState(false);
  const pattern = patternOf(correction.id);
  const scope = scopeOf(correction.id);
  const genre = definition.genres.find(({ id }) => id === correction.genre);
  return (
    <li>
      <div class="line">
        <span class="grow">
          <bdi class="cut">{pattern}</bdi>
          <span class="cut muted">
            {[t(`corrections_scope_${scope}`), scope === 'page' && correction.title]
              .filter(Boolean)
              .join(' · ')}
          </span>
        </span>
        {genre ? <GenreBadge genre={genre} /> : <span class="badge unsure">{t('teach_none')}</span>}
        <IconButton
          icon={Pencil}
          label={t('palettes_edit', pattern)}
          expanded={editing}
          onClick={() => setEditing(!editing)}
        />
        <IconButton
          icon={Trash2}
          label={t('palettes_delete_named', pattern)}
          onClick={() =>
            run(() => undoable((edit) => deleteCorrection(edit, correction), t('palettes_deleted', pattern)))
          }
        />
      </div>
      {editing && (
        <div class="inset">
          <RuleForm definition={definition} correction={correction} onSaved={() => setEditing(false)} />
        </div>
      )}
    </li>
  );
}

function Corrections(): JSX.Element {
  const [picked, setPicked] = useState('');
  const [search, setSearch] = useState('');
  const { value, error } = useStored(async () => {
    const { palettes, active } = await palettesAndActive();
    const definition = palettes.find(({ palette }) => palette === picked) ?? active;
    const corrections = await listCorrections(definition.palette);
    return { palettes, definition, corrections: corrections.sort((a, b) => b.added - a.added) };
  }, [picked]);
  if (!value) return <Failure error={error} />;
  const { palettes, definition, corrections } = value;
  const matches = matcher(search);
  const found = corrections.filter(
    ({ id, title, genre }) => !search || matches(patternOf(id), title, nameIn(definition.genres, genre)),
  );
  return (
    <>
      <label class="row">
        {t('palettes_palette')}
        <select
          value={picked || definition.palette}
          onChange={({ currentTarget }) => setPicked(currentTarget.value)}
        >
          {palettes.map((choice) => (
            <option key={choice.palette} value={choice.palette}>
              {nameOf(choice)}
            </option>
          ))}
        </select>
      </label>
      <section class="card">
        <h2>{t('corrections_add')}</h2>
        <RuleForm key={definition.palette} definition={definition} />
      </section>
      <section class="card">
        {corrections.length > 0 ? (
          <SearchableHeading
            text={plural('corrections_count', found.length)}
            search={search}
            onSearch={setSearch}
          />
        ) : (
          <>
            <h2>{plural('corrections_count', 0)}</h2>
            <p class="muted">{t('corrections_empty')}</p>
          </>
        )}
        <LongList
          items={found}
          row={(correction) => (
            <CorrectionRow key={correction.id} correction={correction} definition={definition} />
          )}
        />
      </section>
    </>
  );
}

export function CorrectionsView(): JSX.Element {
  return (
    <WithChanges>
      <h1>{t('view_corrections')}</h1>
      <p class="muted">{t('corrections_intro')}</p>
      <Corrections />
    </WithChanges>
  );
}
