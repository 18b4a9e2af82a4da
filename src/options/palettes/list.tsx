import type { JSX } from 'preact';
import { activePaletteId } from '../../store/palettes/active-id.ts';
import { type Edit, edit } from '../../store/palettes/edit.ts';
import { LONGEST_NAME } from '../../store/palettes/limits.ts';
import { createEmptyPalette, duplicatePalette } from '../../store/palettes/palettes.ts';
import { Failure } from '../../ui/failure.tsx';
import { GenreBadge } from '../../ui/genre-badge.tsx';
import { t } from '../../ui/text.ts';
import { useChanges, useStored } from '../shared/changes.tsx';
import { Field, withFields } from '../shared/fields.tsx';
import { palettesAndActive, showPalette } from '../shared/palettes.ts';
import { nameOf } from '../shared/words.ts';
import { addGenres } from './genres.tsx';
import { ImportPalette } from './import.tsx';
import { InUse } from './in-use.tsx';

async function create(change: Edit, { name, genres, extend }: Record<string, string>): Promise<string> {
  const palette = extend
    ? await duplicatePalette(change, 'default', name.trim() || t('palettes_extended_name'))
    : await createEmptyPalette(change, name.trim() || t('palettes_new_name'));
  await addGenres(change, palette, genres);
  return palette;
}

function NewPalette(): JSX.Element {
  const { run, busy } = useChanges();
  const submit = withFields((fields) =>
    run(async () => {
      const { result } = await edit((change) => create(change, fields));
      await activePaletteId.set(result);
      showPalette(result);
      return undefined;
    }),
  );
  return (
    <form class="card" onSubmit={submit}>
      <h2>{t('palettes_new')}</h2>
      <div class="row fields">
        <Field label={t('palettes_genres_field')}>
          <input name="genres" required placeholder={t('palettes_genres_example')} />
        </Field>
        <Field label={t('palettes_name_optional')}>
          <input name="name" maxLength={LONGEST_NAME} placeholder={t('palettes_new_name')} />
        </Field>
      </div>
      <label class="row">
        <input type="checkbox" name="extend" />
        {t('palettes_extend')}
      </label>
      <div class="row">
        <button type="submit" class="button primary" disabled={busy}>
          {t('palettes_create')}
        </button>
      </div>
    </form>
  );
}

export function PaletteList(): JSX.Element {
  const { value, error } = useStored(palettesAndActive);
  return (
    <>
      <h1>{t('view_palettes')}</h1>
      <p class="muted">{t('palettes_intro')}</p>
      <Failure error={error} />
      <NewPalette />
      {value?.palettes.map((definition) => (
        <section key={definition.palette} class="card">
          <div class="row spread">
            <h2>
              <a href={`#palettes/${definition.palette}`}>{nameOf(definition)}</a>
            </h2>
            <InUse definition={definition} active={value.active} />
          </div>
          <div class="row">
            {definition.genres.map((genre) => (
              <GenreBadge key={genre.id} genre={genre} />
            ))}
          </div>
        </section>
      ))}
      <ImportPalette />
    </>
  );
}
