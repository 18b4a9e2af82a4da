import { Ban, Pin, X } from 'lucide';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { coreVocabulary } from '../../core/model/evidence.ts';
import { isBuiltIn } from '../../store/palettes/definitions.ts';
import type { StoredPalette } from '../../store/palettes/models.ts';
import { servingModel } from '../../store/palettes/serving.ts';
import { shippedModel } from '../../store/palettes/shipped-model.ts';
import { banWord, pinWord, releaseWord } from '../../store/palettes/words.ts';
import { genreName, t } from '../../ui/text.ts';
import { useAsync } from '../../ui/use-async.ts';
import { IconButton } from '../shared/buttons.tsx';
import { undoable, useChanges } from '../shared/changes.tsx';
import { withFields } from '../shared/fields.tsx';

const MOST_SHOWN = 40;

export function Vocabulary({ stored }: { stored: StoredPalette }): JSX.Element | null {
  const { run } = useChanges();
  const { palette, genres, banned } = stored.definition;
  const { value: model } = useAsync(() => servingModel(stored, shippedModel), [stored]);
  const [picked, setPicked] = useState('');
  if (!model) return null;
  const genre = genres.find(({ id }) => id === picked) ?? genres.find(({ name }) => name) ?? genres[0];
  const { pinned } = genre;
  const mined = [...new Set(coreVocabulary(model, genre.id)?.words)]
    .filter((word) => word && !pinned.includes(word) && !banned.includes(word))
    .slice(0, MOST_SHOWN);
  const fixed = isBuiltIn(palette);

  const pin = (word: string): Promise<void> =>
    run(() => undoable((edit) => pinWord(edit, palette, genre.id, word), t('palettes_pinned', word)));
  const ban = (word: string): Promise<void> =>
    run(() => undoable((edit) => banWord(edit, palette, word), t('palettes_banned', word)));
  const release = (word: string): Promise<void> =>
    run(() => undoable((edit) => releaseWord(edit, palette, word, genre.id), t('palettes_saved')));
  const held = (words: string[], heading: string): JSX.Element | false =>
    words.length > 0 && (
      <>
        <h3>{heading}</h3>
        <ul class="words">
          {words.map((word) => (
            <li key={word}>
              <bdi>{word}</bdi>
              <IconButton icon={X} label={t('palettes_release', word)} onClick={() => release(word)} />
            </li>
          ))}
        </ul>
      </>
    );

  return (
    <section class="card">
      <div class="row spread">
        <h2>{t('palettes_vocabulary')}</h2>
        <select
          aria-label={t('palettes_vocabulary_of')}
          value={genre.id}
          onChange={({ currentTarget }) => setPicked(currentTarget.value)}
        >
          {genres.map((choice) => (
            <option key={choice.id} value={choice.id}>
              {genreName(choice)}
            </option>
          ))}
        </select>
      </div>
      <p class="muted">
        {t(mined.length > 0 ? 'palettes_vocabulary_hint' : 'palettes_vocabulary_empty', genreName(genre))}
      </p>
      <ul class="words">
        {mined.map((word) => (
          <li key={word}>
            <bdi>{word}</bdi>
            {!fixed && (
              <IconButton icon={Pin} label={t('palettes_pin_word', word)} onClick={() => pin(word)} />
            )}
            {!fixed && (
              <IconButton icon={Ban} label={t('palettes_ban_word', word)} onClick={() => ban(word)} />
            )}
          </li>
        ))}
      </ul>
      {held(pinned, t('palettes_pinned_words', genreName(genre)))}
      {held(banned, t('palettes_banned_words'))}
      {!fixed && (
        <form
          class="row"
          onSubmit={withFields(({ word, action }, form) =>
            (action === 'ban' ? ban : pin)(word).then(() => form.reset()),
          )}
        >
          <input name="word" required aria-label={t('palettes_word')} placeholder={t('palettes_word')} />
          <button type="submit" class="button">
            {t('palettes_pin')}
          </button>
          <button type="submit" class="button" name="action" value="ban">
            {t('palettes_ban')}
          </button>
        </form>
      )}
    </section>
  );
}
