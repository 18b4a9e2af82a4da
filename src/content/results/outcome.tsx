import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Choice } from '../../background/results/choices.ts';
import { plural, t } from '../../ui/text.ts';
import { isFiltering, NO_CHOICE } from './filter.ts';
import { LinkButton } from './link-button.tsx';
import { useMore } from './more.tsx';
import type { Search } from './search.tsx';

/** The bar's second line: what the filter and the preferences did, the way back, and ways on. */
export function Outcome({ search }: { search: Search }): JSX.Element {
  const line = useRef<HTMLDivElement>(null);
  const { choice, settings, results } = search;
  const hidden = results.all.filter(({ treatment }) => treatment === 'hide').length;
  const spared = results.all.filter((result) => result.spared).length;
  const more = useMore(search, hidden);
  const filtering = isFiltering(choice);
  // With a standing preference to hide, the line is there from the first paint, so that it shifts nothing.
  const inUse = filtering || choice.lifted || [...settings.standing.values()].includes('hide');
  const hiddenForGood = results.all.some(
    ({ label }) => label?.sure && settings.standing.get(label.genres[0].id) === 'hide',
  );

  /** The pressed button may go, so the keyboard's place moves to the first chip. */
  const choosing = (change: Partial<Choice>) => (): void => {
    line.current?.parentElement?.querySelector('button')?.focus();
    search.choose(change);
  };

  return (
    <>
      <div ref={line} class={inUse ? 'wrap outcome' : undefined}>
        <p class="muted" role="status">
          {inUse &&
            (hidden > 0 ? plural('results_hidden', hidden, results.all.length) : t('results_hidden_none'))}
          {inUse && more.status}
        </p>
        {(hidden > 0 || filtering) && (
          <LinkButton
            text={t('results_show_all')}
            onClick={choosing({ ...NO_CHOICE, lifted: hiddenForGood || choice.lifted })}
          />
        )}
        {spared > 0 && <LinkButton text={t('results_hide_dimmed', spared)} onClick={choosing({})} />}
        {choice.lifted && <LinkButton text={t('results_restore')} onClick={choosing({ lifted: false })} />}
        {more.offers}
      </div>
      {more.cards}
    </>
  );
}
