import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { confusionOf, isRight } from '../../core/evaluation/outcome.ts';
import type { Genre } from '../../core/model/genres.ts';
import { NONE } from '../../core/model/palette.ts';
import { t } from '../../ui/text.ts';
import { LongList } from '../shared/lists.tsx';
import { nameIn } from '../shared/words.ts';
import { ExampleRow } from './example-row.tsx';
import { accuracyOf, type Checked, likelyMislabelled } from './findings.ts';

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
  const matrix = confusionOf(checked);
  const cell = (given: string, guess: string): Checked[] => matrix.get(given)?.get(guess) ?? [];
  const ids = [...genres.map(({ id }) => id), NONE];
  const columns = ids.filter((id) => matrix.has(id) || checked.some(({ guess }) => guess === id));

  function cells(genre: string): JSX.Element[] {
    const total = columns.reduce((sum, guess) => sum + cell(genre, guess).length, 0);
    return columns.map((guess) => {
      const count = cell(genre, guess).length;
      const isOpen = opened?.given === genre && opened.guess === guess;
      return (
        <td key={guess} class={guess === genre ? 'right' : 'wrong'} style={{ '--share': count / total }}>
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
            .filter((id) => matrix.has(id))
            .map((id) => (
              <tr key={id}>
                <th scope="row">{nameIn(genres, id)}</th>
                {cells(id)}
              </tr>
            ))}
        </table>
      </div>
      {opened && <CheckedList checked={cell(opened.given, opened.guess)} genres={genres} />}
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
