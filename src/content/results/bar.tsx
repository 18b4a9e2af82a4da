import { Eye, EyeOff, LayoutGrid, SlidersHorizontal } from 'lucide';
import type { JSX, TargetedMouseEvent } from 'preact';
import type { Choice } from '../../background/results/choices.ts';
import { paused } from '../../store/preferences.ts';
import { Icon } from '../../ui/icon.tsx';
import { plural, t } from '../../ui/text.ts';
import { useAction } from '../../ui/use-action.tsx';
import { openGrid } from '../grid/launcher.ts';
import { Chips } from './chips.tsx';
import { isFiltering, NO_CHOICE } from './filter.ts';
import { Menu } from './menu.tsx';
import { More } from './more.tsx';
import { Popover } from './popover.tsx';
import type { Search } from './search.tsx';

interface BarProps {
  search: Search;
}

/** What the bar says in place of its chips, if anything, and the way out. */
function troubleOf(search: Search): { text: string; remedy?: [string, () => unknown] } | undefined {
  if (search.settings.paused)
    return { text: t('results_paused'), remedy: [t('results_resume'), () => paused.set(false)] };
  if (search.unrecognised) return { text: t('results_unrecognised') };
  if (search.labels.failed)
    return { text: t('results_failed'), remedy: [t('results_retry'), () => search.labels.renew()] };
}

type Click = TargetedMouseEvent<HTMLElement>;

/** For a button that its own press removes: the keyboard's place moves to the first chip. */
function chooseAndLeave(search: Search, change: Partial<Choice>, { currentTarget }: Click): void {
  const line = currentTarget.parentElement;
  search.choose(change);
  if (!currentTarget.isConnected) line?.querySelector('button')?.focus();
}

/** The way back to all results, and from there back to the standing preferences. */
function Return({ search, hidden }: BarProps & { hidden: number }): JSX.Element | null {
  const { choice, settings, results } = search;
  function showAll(event: Click): void {
    const hiddenForGood = results.all.some(
      ({ label }) => label?.sure && settings.standing.get(label.genres[0].id) === 'hide',
    );
    chooseAndLeave(search, { ...NO_CHOICE, lifted: hiddenForGood || choice.lifted }, event);
  }
  if (hidden > 0 || isFiltering(choice))
    return (
      <button type="button" class="link" onClick={showAll}>
        <Icon shape={Eye} />
        {hidden > 0 ? t('results_show_hidden', hidden) : t('results_show_all')}
      </button>
    );
  if (!choice.lifted) return null;
  return (
    <button type="button" class="link" onClick={(event) => chooseAndLeave(search, { lifted: false }, event)}>
      <Icon shape={EyeOff} />
      {t('results_restore')}
    </button>
  );
}

export function Bar({ search }: BarProps): JSX.Element {
  const { run, failure } = useAction();
  const { palette } = search.labels;
  const trouble = troubleOf(search);
  const { all } = search.results;
  const hidden = all.filter(({ treatment }) => treatment === 'hide').length;
  const spared = all.filter((result) => result.spared).length;
  const ready = !trouble && palette && all.length > 0;
  return (
    <section aria-label={t('extension_name')}>
      <div class="line">
        <p role="status" class={trouble ? 'muted' : 'visually-hidden'}>
          {trouble?.text ?? (hidden > 0 && plural('results_hidden', hidden, all.length))}
        </p>
        {trouble?.remedy && (
          <button type="button" class="link" onClick={() => run(async () => trouble.remedy?.[1]())}>
            {trouble.remedy[0]}
          </button>
        )}
        {ready && (
          <>
            <Chips search={search} palette={palette} />
            {spared > 0 && (
              <button type="button" class="link" onClick={(event) => chooseAndLeave(search, {}, event)}>
                {t('results_hide_dimmed', spared)}
              </button>
            )}
            <Return search={search} hidden={hidden} />
            <button
              type="button"
              class="tool"
              aria-label={t('results_grid')}
              title={t('results_grid_hint')}
              onClick={() => run(() => openGrid(search.page.query()))}
            >
              <Icon shape={LayoutGrid} />
            </button>
            <Popover
              name={t('results_menu')}
              class="tool"
              face={
                <span title={t('results_menu')}>
                  <Icon shape={SlidersHorizontal} />
                </span>
              }
            >
              <Menu search={search} palette={palette} />
            </Popover>
          </>
        )}
      </div>
      {failure}
      {ready && <More key={search.page.nextPageUrl()} search={search} palette={palette} hidden={hidden} />}
    </section>
  );
}
