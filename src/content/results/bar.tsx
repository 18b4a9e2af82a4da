import { LayoutGrid, SlidersHorizontal } from 'lucide';
import type { JSX } from 'preact';
import { paused } from '../../store/preferences.ts';
import { Icon } from '../../ui/icon.tsx';
import { t } from '../../ui/text.ts';
import { useAction } from '../../ui/use-action.tsx';
import { openGrid } from '../grid/launcher.ts';
import { Chips } from './chips.tsx';
import { LinkButton } from './link-button.tsx';
import { Outcome } from './outcome.tsx';
import { Popover } from './popover.tsx';
import type { Search } from './search.tsx';

export function Bar({ search }: { search: Search }): JSX.Element {
  const { run, failure } = useAction();
  const { page, labels, results, settings } = search;
  const { palette } = labels;
  const trouble = settings.paused
    ? 'paused'
    : search.unrecognised
      ? 'unrecognised'
      : labels.failed && 'failed';
  return (
    <section aria-label={t('extension_name')}>
      <div class="line">
        <p role="status" class="muted">
          {trouble && t(`results_${trouble}`)}
        </p>
        {trouble === 'paused' && search.mayStore && (
          <LinkButton text={t('results_resume')} onClick={() => run(() => paused.set(false))} />
        )}
        {trouble === 'failed' && <LinkButton text={t('results_retry')} onClick={() => labels.renew()} />}
        {!trouble && palette && results.all.length > 0 && (
          <>
            <Chips search={search} palette={palette} />
            <button
              type="button"
              class="tool"
              aria-label={t('results_grid')}
              title={t('results_grid_hint')}
              onClick={() =>
                run(() => openGrid(page.query(), results.all, (document) => labels.of(document)))
              }
            >
              <Icon shape={LayoutGrid} />
            </button>
            <Popover
              name={t('results_menu')}
              class="tool"
              titled
              face={<Icon shape={SlidersHorizontal} />}
              panel={{ menu: { search, palette } }}
            />
          </>
        )}
      </div>
      {failure}
      {!trouble && <Outcome key={page.nextPageUrl()} search={search} />}
    </section>
  );
}
