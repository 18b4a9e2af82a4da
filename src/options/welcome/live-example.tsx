import { ArrowRight } from 'lucide';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { addressOf } from '../../core/document/document.ts';
import { send } from '../../messages/send.ts';
import { SAMPLE_RESULTS, type SampleResult } from '../../shipped/sample-results.ts';
import { labelsRevision } from '../../store/labels-revision.ts';
import { GenreBadge } from '../../ui/genre-badge.tsx';
import { Icon } from '../../ui/icon.tsx';
import { errorText, t } from '../../ui/text.ts';
import { useAsync } from '../../ui/use-async.ts';
import { useChangeCount } from '../../ui/use-change-count.ts';

const FIELDS = ['url', 'title', 'snippet'] as const;
const WORDS_SHOWN = 4;

/** The tag that a result would wear on a result page, and the words behind it. */
async function describe({ url, title, snippet }: SampleResult): Promise<JSX.Element> {
  if (!`${url}${title}${snippet}`.trim()) return <span class="muted">{t('options_example_empty')}</span>;
  const document = { address: addressOf(url), title, snippet };
  const { palette, labels } = await send('labelResults', { documents: [document] });
  const [{ genres, sure, fits }] = labels;
  const genre = palette.genres.find(({ id }) => id === genres[0].id);
  if (!genre || !fits) return <span class="muted">{t('options_example_no_genre')}</span>;
  const evidence = await send('explainResult', { document, genre: genre.id });
  const words = evidence.slice(0, WORDS_SHOWN).map(({ text }) => t('options_quoted', text));
  return (
    <>
      <GenreBadge genre={genre} unsure={!sure} />
      {words.length > 0 && <span class="muted">{t('options_example_words', words.join(', '))}</span>}
    </>
  );
}

export function LiveExample(): JSX.Element {
  const [turn, setTurn] = useState(0);
  const [result, setResult] = useState(SAMPLE_RESULTS[0]);
  const { value: verdict, error } = useAsync(
    () => describe(result),
    [result, useChangeCount(labelsRevision)],
  );

  function showNext(): void {
    setTurn(turn + 1);
    setResult(SAMPLE_RESULTS[(turn + 1) % SAMPLE_RESULTS.length]);
  }

  return (
    <section class="card live-example" aria-labelledby="live-example">
      <div class="row">
        <h2 id="live-example">{t('options_example')}</h2>
        <button type="button" class="button quiet" onClick={showNext}>
          {t('options_example_next')}
          <Icon shape={ArrowRight} />
        </button>
      </div>
      <p class="muted">{t('options_example_hint')}</p>
      <div class="example-result">
        {FIELDS.map((field) => (
          <textarea
            key={field}
            class={`example-${field}`}
            dir="auto"
            rows={field === 'snippet' ? 2 : 1}
            maxLength={2000}
            spellcheck={false}
            aria-label={t(`options_example_${field}`)}
            placeholder={t(`options_example_${field}`)}
            value={result[field]}
            onInput={({ currentTarget }) => setResult({ ...result, [field]: currentTarget.value })}
          />
        ))}
        <output class="row">{error ? errorText(error) : verdict}</output>
      </div>
    </section>
  );
}
