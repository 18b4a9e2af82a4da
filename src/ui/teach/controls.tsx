import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import browser from 'webextension-polyfill';
import type { WebDocument } from '../../core/document/document.ts';
import { NONE } from '../../core/model/palette.ts';
import type { Label, PaletteSummary } from '../../messages/label.ts';
import { type Request, send } from '../../messages/send.ts';
import { patternOf, ruleFor, SCOPES, type Scope } from '../../store/palettes/rules.ts';
import { GenreBadge } from '../genre-badge.tsx';
import { genreName, t } from '../text.ts';
import { useAction } from '../use-action.tsx';
import { NewGenre } from './new-genre.tsx';

interface Props {
  document: WebDocument;
  label: Label;
  palette: PaletteSummary;
  incognito?: boolean;
}

/** "This is a …": one click corrects a page and makes it an example. */
export function TeachControls({
  document,
  label,
  palette,
  incognito = browser.extension.inIncognitoContext,
}: Props): JSX.Element {
  const { address } = document;
  const reaches = SCOPES.flatMap((scope) => {
    const rule = ruleFor(address, scope);
    return rule ? [{ scope, text: t(`teach_scope_${scope}`, patternOf(rule)) }] : [];
  });
  const [scope, setScope] = useState<Scope | undefined>(reaches[0]?.scope);
  const [last, setLast] = useState<{ text: string; token?: string }>();
  const { run, failure } = useAction();
  const heading = useId();
  if (incognito) return <p class="teach muted">{t('error_private_window')}</p>;

  const teach = (genre: Request<'teach'>['genre']): Promise<void> =>
    run(async () => {
      const token = await send('teach', { palette: palette.id, document, genre, scope });
      setLast({ text: t(scope ? 'teach_saved' : 'teach_learning'), token });
    });
  /** The first half of a double click may move another genre under the pointer. */
  const teachOnClick =
    (genre: string) =>
    ({ detail }: MouseEvent): unknown =>
      detail < 2 && teach(genre);
  const remove = async (): Promise<void> =>
    setLast({
      text: t('teach_removed'),
      token: await send('removeCorrection', { palette: palette.id, address }),
    });
  const undo = async (token: string): Promise<void> => {
    await send('undoTeaching', { token });
    setLast({ text: t('teach_undone') });
  };
  const isOwn = label.source === 'user';
  const chosen = isOwn && (label.fits ? label.genres[0].id : NONE);
  const token = last?.token;

  return (
    <div class="teach">
      <div class="teach-line">
        <b id={heading}>{t('teach_heading')}</b>
        <select
          aria-label={t('teach_scope')}
          value={scope ?? ''}
          onChange={({ currentTarget }) => setScope(SCOPES.find((name) => name === currentTarget.value))}
        >
          {reaches.map((reach) => (
            <option key={reach.scope} value={reach.scope}>
              {reach.text}
            </option>
          ))}
          <option value="">{t('teach_scope_none')}</option>
        </select>
      </div>
      <fieldset class="teach-genres" aria-labelledby={heading}>
        {palette.genres.map((genre) => (
          <button
            key={genre.id}
            type="button"
            aria-label={t('teach_as', genreName(genre))}
            aria-pressed={chosen === genre.id}
            onClick={teachOnClick(genre.id)}
          >
            <GenreBadge genre={genre} />
          </button>
        ))}
        <button type="button" class="teach-plain" aria-pressed={chosen === NONE} onClick={teachOnClick(NONE)}>
          {t('teach_none')}
        </button>
        <NewGenre palette={palette} onChoose={teach} />
      </fieldset>
      <div class="teach-line">
        <span role="status" class="muted">
          {last?.text}
        </span>
        {(token || isOwn) && (
          <button type="button" class="teach-link" onClick={() => run(token ? () => undo(token) : remove)}>
            {t(token ? 'teach_undo' : 'teach_remove')}
          </button>
        )}
      </div>
      {failure}
    </div>
  );
}
