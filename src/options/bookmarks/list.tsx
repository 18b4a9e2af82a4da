import { PencilLine } from 'lucide';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { type Catalogue, type Entry, entryAt, NO_GENRE } from '../../store/bookmarks/catalogue.ts';
import { LINK_STATES, type LinkState } from '../../store/bookmarks/records.ts';
import { Icon } from '../../ui/icon.tsx';
import { plural, t } from '../../ui/text.ts';
import { matcher } from '../shared/lists.tsx';
import { Badges } from './badges.tsx';
import { Correction } from './correction.tsx';
import { GenreChart } from './genre-chart.tsx';
import { genreCounts, withGenres, withState } from './selection.ts';
import { VirtualList } from './virtual-list.tsx';

const ROW_HEIGHT = 50;
const HEIGHT = 10.5 * ROW_HEIGHT;

interface RowsProps {
  catalogue: Catalogue;
  shown: number[];
  onCorrect(entry: Entry): void;
}

/** Only the current row takes the Tab key, or what follows thousands of rows would be out of reach. */
function Rows({ catalogue, shown, onCorrect }: RowsProps): JSX.Element {
  const [wanted, setCurrent] = useState(0);
  const current = Math.min(wanted, shown.length - 1);
  const link = useRef<HTMLAnchorElement>(null);
  const isKeyed = useRef(false);
  useLayoutEffect(() => {
    if (isKeyed.current) link.current?.focus();
    isKeyed.current = false;
  }, [current]);
  function moveTo(at: number): void {
    isKeyed.current = at !== current;
    setCurrent(at);
  }

  function row(at: number, style: object): JSX.Element {
    const entry = entryAt(catalogue, shown[at]);
    const { id, url, title, folder, verdict, outcome } = entry;
    const stop = { tabIndex: at === current ? 0 : -1, onFocus: () => setCurrent(at) };
    const where = [catalogue.folders[folder].name, url.replace(/^https?:\/\/(www\.)?/i, '')];
    return (
      // biome-ignore lint/a11y/useSemanticElements: its list is the element that scrolls
      <div key={id} role="listitem" aria-setsize={shown.length} aria-posinset={at + 1} style={{ ...style }}>
        <div class="grow">
          <a
            {...stop}
            ref={at === current ? link : undefined}
            id={`bookmark-${id}`}
            class="cut"
            href={url}
            target="_blank"
            rel="noreferrer"
            title={title}
          >
            <bdi>{title || url}</bdi>
          </a>
          <span class="cut muted">
            {outcome && <b class={`outcome ${outcome}`}>{t(`bookmarks_outcome_${outcome}`)} · </b>}
            {where.filter(Boolean).join(' · ')}
          </span>
        </div>
        <button
          {...stop}
          type="button"
          class="plain"
          aria-haspopup="dialog"
          aria-describedby={`bookmark-${id}`}
          title={t('bookmarks_correct')}
          onClick={() => onCorrect(entry)}
        >
          {verdict.source === 'user' && <Icon shape={PencilLine} />}
          <Badges label={verdict} genres={catalogue.palette.genres} />
        </button>
      </div>
    );
  }
  const attributes = { class: 'bookmark-list', role: 'list', 'aria-label': t('view_bookmarks') };
  return (
    <VirtualList
      count={shown.length}
      rowHeight={ROW_HEIGHT}
      height={HEIGHT}
      row={row}
      current={current}
      onMove={moveTo}
      attributes={attributes}
    />
  );
}

interface Props {
  catalogue: Catalogue;
  folder: number;
  within: number[];
}

/** The chart, the filters and the list. Filters stay as they are from one folder to the next. */
export function BookmarkList({ catalogue, folder, within }: Props): JSX.Element {
  const { palette, titles, urls, outcomes, remarks, folders } = catalogue;
  const [search, setSearch] = useState('');
  const [wantedState, setState] = useState<LinkState>();
  const [genreIds, setGenreIds] = useState<(string | undefined)[]>([]);
  const [correcting, setCorrecting] = useState<Entry>();
  const state = outcomes.size > 0 ? wantedState : undefined;
  // Ids outlast a change of palette, which places do not. No id stands for no genre.
  const chosen = useMemo(
    () =>
      [NO_GENRE, ...palette.genres.keys()].filter((place) => genreIds.includes(palette.genres[place]?.id)),
    [palette, genreIds],
  );
  const found = useMemo(() => {
    const inState = withState(catalogue, within, state);
    const matches = matcher(search);
    const fits = (index: number): boolean =>
      matches(titles[index], urls[index], remarks.get(index)?.tags?.join(' '));
    return search.trim() ? inState.filter(fits) : inState;
  }, [within, search, state]);
  const counts = useMemo(() => genreCounts(catalogue, found), [found]);
  const shown = useMemo(() => withGenres(catalogue, found, chosen), [found, chosen]);

  function toggle(place: number): void {
    const id = palette.genres[place]?.id;
    setGenreIds(genreIds.includes(id) ? genreIds.filter((other) => other !== id) : [...genreIds, id]);
  }
  function clear(): void {
    setSearch('');
    setState(undefined);
    setGenreIds([]);
  }
  const isFiltered = Boolean(search || state || chosen.length);
  return (
    <>
      <GenreChart genres={palette.genres} counts={counts} chosen={chosen} onToggle={toggle} />
      <div class="row">
        <input
          type="search"
          class="bookmark-search"
          aria-label={t('bookmarks_search')}
          placeholder={t('bookmarks_search')}
          value={search}
          onInput={({ currentTarget }) => setSearch(currentTarget.value)}
        />
        {outcomes.size > 0 && (
          <select
            aria-label={t('bookmarks_state')}
            value={state ?? ''}
            onChange={({ currentTarget }) =>
              setState(LINK_STATES.find((name) => name === currentTarget.value))
            }
          >
            <option value="">{t('bookmarks_state_any')}</option>
            {LINK_STATES.map((name) => (
              <option key={name} value={name}>
                {t(`bookmarks_state_${name}`)}
              </option>
            ))}
          </select>
        )}
        <p role="status" class="muted">
          {isFiltered
            ? t('bookmarks_shown', shown.length, within.length)
            : plural('bookmarks_count', within.length)}
        </p>
        {isFiltered && (
          <button type="button" class="button quiet" onClick={clear}>
            {t('bookmarks_show_all')}
          </button>
        )}
      </div>
      {shown.length > 0 ? (
        <Rows
          // Another selection starts at its top.
          key={[folders[folder].id, search, state, chosen].join()}
          catalogue={catalogue}
          shown={shown}
          onCorrect={setCorrecting}
        />
      ) : (
        <p class="inset muted">{t(within.length > 0 ? 'bookmarks_no_match' : 'bookmarks_empty')}</p>
      )}
      {correcting && <Correction bookmark={correcting} onClose={() => setCorrecting(undefined)} />}
    </>
  );
}
