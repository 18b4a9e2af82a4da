import type { JSX } from 'preact';
import { send } from '../../messages/send.ts';
import { GenreBadge } from '../../ui/genre-badge.tsx';
import { probabilityText, t } from '../../ui/text.ts';
import { useAsync } from '../../ui/use-async.ts';
import type { TagProps } from '../results/tag.tsx';

const MOST_GENRES = 3;
const LEAST_PROBABILITY = 0.03;

function LikelyGenres({ label, palette }: TagProps): JSX.Element {
  const likely = label.genres.slice(0, MOST_GENRES).filter(({ p }) => p >= LEAST_PROBABILITY);
  return (
    <ul class="likely" aria-label={t('results_likely')}>
      {likely.map(({ id, p }) => {
        const genre = palette.genres.find((candidate) => candidate.id === id);
        return (
          genre && (
            <li key={id}>
              <GenreBadge genre={genre} />
              <span class="share" style={{ '--genre': genre.colour, '--share': p }} />
              {probabilityText(p)}
            </li>
          )
        );
      })}
    </ul>
  );
}

function Words({ document, label }: TagProps): JSX.Element | null {
  const genre = label.genres[0].id;
  const { value: words } = useAsync(() => send('explainResult', { document, genre }), [label]);
  if (!words?.length) return null;
  return (
    <div>
      <p class="caption">{t(label.source === 'page' ? 'results_words_snippet' : 'results_words')}</p>
      <ul class="words">
        {words.map(({ text, place }) => (
          <li key={text}>
            <bdi>{text}</bdi> <span class="muted">{t(`place_${place}`)}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** Why a result wears its tag. */
export function Reasons(props: TagProps): JSX.Element {
  const { source, fits, sure } = props.label;
  const guessed = fits && source !== 'user';
  return (
    <>
      {guessed && <LikelyGenres {...props} />}
      <p class="muted">
        {!fits && `${t('results_fits_none')} `}
        {guessed && !sure && `${t('results_unsure')} `}
        {t(`results_source_${source}`)}
        {guessed && source === 'page' && ` ${t('results_words_not_kept')}`}
      </p>
      {guessed && <Words {...props} />}
    </>
  );
}
