import { Pencil } from 'lucide';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Genre } from '../../core/model/genres.ts';
import { type Definition, definitionOf, isBuiltIn } from '../../store/palettes/definitions.ts';
import type { Edit } from '../../store/palettes/edit.ts';
import { changeGenre, ensureGenre, removeGenre } from '../../store/palettes/genres.ts';
import { LONGEST_NAME } from '../../store/palettes/limits.ts';
import { GenreBadge } from '../../ui/genre-badge.tsx';
import { GENRE_ICONS, type IconName } from '../../ui/genre-icons.ts';
import { Icon } from '../../ui/icon.tsx';
import { genreName, plural, t } from '../../ui/text.ts';
import { IconButton } from '../shared/buttons.tsx';
import { undoable, useChanges } from '../shared/changes.tsx';
import { Field, withFields } from '../shared/fields.tsx';
import { nameIn } from '../shared/words.ts';

/** Adds the genres of a list that was typed with commas, but none that is there under a translated name. */
export async function addGenres(edit: Edit, palette: string, typed: string): Promise<void> {
  const names = typed.split(/[,;]/).filter((name) => name.trim());
  const known = (await definitionOf(edit.transaction, palette)).genres.map((genre) =>
    genreName(genre).toLowerCase(),
  );
  for (const name of names.length > 0 ? names : [''])
    if (!known.includes(name.trim().toLowerCase())) await ensureGenre(edit, palette, name);
}

function GenreEditor({
  definition,
  genre,
  onDone,
}: {
  definition: Definition;
  genre: Genre;
  onDone(): void;
}): JSX.Element {
  const { run } = useChanges();
  const { palette, genres } = definition;
  const others = genres.filter(({ id }) => id !== genre.id);
  const finish = (work: (edit: Edit) => Promise<void>, text: string): Promise<void> =>
    run(() => undoable(work, text, onDone));
  const save = withFields(({ name, colour, icon = genre.icon }) =>
    finish(
      (edit) =>
        changeGenre(edit, palette, genre.id, () => ({
          colour,
          icon,
          ...(name !== genreName(genre) && { name }),
        })),
      t('palettes_saved'),
    ),
  );
  const merge = withFields(({ heir }) =>
    finish(
      (edit) => removeGenre(edit, palette, genre.id, heir),
      t('palettes_merged', genreName(genre), nameIn(genres, heir)),
    ),
  );
  return (
    <div class="stack inset">
      <form class="stack" onSubmit={save}>
        <div class="row">
          <Field label={t('palettes_name')}>
            <input name="name" required maxLength={LONGEST_NAME} defaultValue={genreName(genre)} />
          </Field>
          <Field label={t('palettes_colour')}>
            <input name="colour" type="color" defaultValue={genre.colour} />
          </Field>
        </div>
        <fieldset class="icons" aria-label={t('palettes_icon')}>
          {Object.entries(GENRE_ICONS).map(([name, shape]) => (
            <label key={name}>
              <input
                type="radio"
                name="icon"
                value={name}
                aria-label={t(`palettes_icon_${name as IconName}`)}
                defaultChecked={name === genre.icon}
              />
              <Icon shape={shape} />
            </label>
          ))}
        </fieldset>
        <div class="row">
          <button type="submit" class="button primary">
            {t('palettes_save')}
          </button>
        </div>
      </form>
      {others.length > 0 && (
        <form class="row genre-removal" onSubmit={merge}>
          <button type="submit" class="button">
            {t('palettes_merge')}
          </button>
          <select name="heir" aria-label={t('palettes_merge_into')}>
            {others.map((other) => (
              <option key={other.id} value={other.id}>
                {genreName(other)}
              </option>
            ))}
          </select>
          <button
            type="button"
            class="button danger"
            onClick={() =>
              finish(
                (edit) => removeGenre(edit, palette, genre.id),
                t('palettes_genre_removed', genreName(genre)),
              )
            }
          >
            {t('palettes_remove_genre')}
          </button>
        </form>
      )}
    </div>
  );
}

interface Props {
  definition: Definition;
  counts: Map<string, number>;
  /** The genres that work without examples. */
  known: string[];
}

export function Genres({ definition, counts, known }: Props): JSX.Element {
  const { run } = useChanges();
  const [editing, setEditing] = useState<string>();
  const { palette, genres } = definition;
  const fixed = isBuiltIn(palette);
  const edited = genres.find(({ id }) => id === editing);
  const add = withFields(({ names }, form) =>
    run(() =>
      undoable(
        (edit) => addGenres(edit, palette, names),
        t('palettes_saved'),
        () => form.reset(),
      ),
    ),
  );
  return (
    <section class="card">
      <h2>{t('palettes_genres')}</h2>
      <ul class="genre-tiles">
        {genres.map((genre) => (
          <li key={genre.id} class="line">
            <span class="grow">
              <GenreBadge genre={genre} />
              <span class="cut muted">
                {known.includes(genre.id) && !counts.has(genre.id)
                  ? t('palettes_known')
                  : plural('palettes_examples', counts.get(genre.id) ?? 0)}
              </span>
            </span>
            {!fixed && (
              <IconButton
                icon={Pencil}
                label={t('palettes_edit', genreName(genre))}
                expanded={genre === edited}
                onClick={() => setEditing(genre === edited ? undefined : genre.id)}
              />
            )}
          </li>
        ))}
      </ul>
      {edited && (
        <GenreEditor
          key={edited.id}
          definition={definition}
          genre={edited}
          onDone={() => setEditing(undefined)}
        />
      )}
      {fixed ? (
        <p class="muted">{t('palettes_built_in')}</p>
      ) : (
        <form class="row" onSubmit={add}>
          <input
            name="names"
            required
            aria-label={t('teach_genre_name')}
            placeholder={t('teach_genre_name')}
          />
          <button type="submit" class="button">
            {t('palettes_add_genre')}
          </button>
        </form>
      )}
    </section>
  );
}
