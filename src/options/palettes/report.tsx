import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Genre } from '../../core/model/genres.ts';
import { NONE } from '../../core/model/palette.ts';
import { t } from '../../ui/text.ts';
import { ExampleRow } from './example-row.tsx';
import { LongList, nameIn } from './fields.tsx';
import { accuracyOf, type Checked, countByGenre, isRight, likelyMislabelled } from './findings.ts';

interface Props {
  checked: Checked[];
  genres: Genre[];
}

function CheckedList({ checked, genres }: Props): JSX.Element {
  return (
    <LongList
      items={checked}
      row={({ example, guess }) => (
        <ExampleRow
          key={example.id}
          example={example}
          genres={genres}
          remark={t('palettes_taken_for', nameIn(genres, guess))}
        />
      )}
    />
  );
}

function ConfusionMatrix({ checked, genres }: Props): JSX.Element {
  const [opened, setOpened] = useState<{ given: string; guess: string }>();
  const given = countByGenre(checked.map(({ example }) => example));
  const ids = [...genres.map(({ id }) => id), NONE];
  const columns = ids.filter((id) => given.has(id) || checked.some(({ guess }) => guess === id));

  function cells(genre: string): JSX.Element[] {
    const own = checked.filter(({ example }) => example.genre === genre);
    return columns.map((guess) => {
      const count = own.filter((one) => one.guess === guess).length;
      const isOpen = opened?.given === genre && opened.guess === guess;
      return (
        <td key={guess} class={guess === genre ? 'right' : 'wrong'} style={{ '--share': count / own.length }}>
          {count > 0 ? (
            <button
              type="button"
              class="plain"
              aria-label={t('palettes_cell', count, nameIn(genres, genre), nameIn(genres, guess))}
              aria-expanded={isOpen}
              onClick={() => setOpened(isOpen ? undefined : { given: genre, guess })}
            >
              {count.toLocaleString()}
            </button>
          ) : (
            <span class="muted">0</span>
          )}
        </td>
      );
    });
  }

  return (
    <>
      <p class="muted">{t('palettes_matrix')}</p>
      <div class="scrolls">
        <table class="matrix">
          <tr>
            <th scope="col">
              <span class="visually-hidden">{t('palettes_genre')}</span>
            </th>
            {columns.map((id) => (
              <th key={id} scope="col">
                {nameIn(genres, id)}
              </th>
            ))}
          </tr>
          {ids
            .filter((id) => given.has(id))
            .map((id) => (
              <tr key={id}>
                <th scope="row">{nameIn(genres, id)}</th>
                {cells(id)}
              </tr>
            ))}
        </table>
      </div>
      {opened && (
        <CheckedList
          checked={checked.filter(
            ({ example, guess }) => example.genre === opened.given && guess === opened.guess,
          )}
          genres={genres}
        />
      )}
    </>
  );
}

/** What cross-validation found. */
export function Report({ checked, genres }: Props): JSX.Element {
  const accuracy = accuracyOf(checked);
  if (accuracy === undefined) return <p>{t('palettes_too_few')}</p>;
  const suspects = likelyMislabelled(checked);
  return (
    <>
      <p>
        <strong>{t('palettes_accuracy', Math.round(10 * accuracy))}</strong>{' '}
        {t('palettes_accuracy_method', checked.filter(isRight).length, checked.length)}
      </p>
      <ConfusionMatrix checked={checked} genres={genres} />
      {suspects.length > 0 && (
        <>
          <h3>{t('palettes_mislabelled')}</h3>
          <CheckedList checked={suspects} genres={genres} />
        </>
      )}
    </>
  );
}
