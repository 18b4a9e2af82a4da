import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { WebDocument } from '../../core/document/document.ts';
import type { EngineTab, Listing } from '../../engines/results.ts';
import { siteOf } from '../../ui/site-of.ts';
import { plural, t } from '../../ui/text.ts';
import { Badges } from './badges.tsx';
import { LinkButton } from './link-button.tsx';
import { fetchNextPage } from './next-page.ts';
import type { Search } from './search.tsx';

/** A filter that leaves no more than this leaves little. */
const FEW = 4;

const GENRE_OF_TAB: Record<EngineTab['kind'], string> = {
  forums: 'discussion',
  news: 'news',
  videos: 'media',
};

const identityOf = ({ address, title }: WebDocument): string => JSON.stringify([address, title]);

/** The further results that pass the filter, as cards. */
function matchesAmong(cards: Listing[], search: Search): JSX.Element[] {
  const { labels } = search;
  return cards.flatMap(({ document, link }) => {
    const label = labels.of(document);
    if (!label || !labels.palette || search.treatmentOf(label) === 'hide') return [];
    return (
      <li key={identityOf(document)}>
        <div class="wrap muted">
          <bdi>{siteOf(document.address)}</bdi>
          <Badges label={label} palette={labels.palette} />
        </div>
        <a href={link} dir="auto">
          {document.title}
        </a>
        <p dir="auto">{document.snippet}</p>
      </li>
    );
  });
}

interface Progress {
  cards: Listing[];
  pages: number;
  nextUrl?: string;
  state?: 'busy' | 'refused';
}

/** Ways on from a filter that leaves little: the engine's own tab, and the matches of further pages. */
export function useMore(
  search: Search,
  hidden: number,
): Partial<Record<'status' | 'offers' | 'cards', ComponentChildren>> {
  const [progress, setProgress] = useState<Progress>({ cards: [], pages: 0 });
  const { page, results, choice } = search;
  const { pages, state } = progress;
  const filtered = hidden > 0 || choice.keep.length > 0;
  if (!filtered || (results.all.length - hidden > FEW && pages === 0)) return {};

  const nextUrl = pages === 0 ? page.nextPageUrl() : progress.nextUrl;
  const links = page
    .tabs()
    .filter(({ kind }) => choice.keep.includes(GENRE_OF_TAB[kind]))
    .map(({ kind, url }) => [t(`results_tab_${kind}`), url]);
  if (nextUrl && state === 'refused') links.unshift([t('results_next_page'), nextUrl]);
  const matches = matchesAmong(progress.cards, search);

  async function findMore(url: string): Promise<void> {
    if (state) return;
    setProgress({ ...progress, state: 'busy' });
    const next = await fetchNextPage(url);
    if (!next) return setProgress({ ...progress, state: 'refused' });
    const known = new Set([...results.all, ...progress.cards].map(({ document }) => identityOf(document)));
    const cards = next.results.filter(({ document }) => !known.has(identityOf(document)));
    search.addFurther(cards);
    setProgress({ cards: [...progress.cards, ...cards], pages: pages + 1, nextUrl: next.nextUrl });
  }

  return {
    status: state
      ? ` ${t(`results_${state}`)}`
      : pages > 0 && ` ${plural('results_found', pages, matches.length)}`,
    offers: (
      <>
        {nextUrl && state !== 'refused' && (
          <LinkButton text={t('results_find_more')} onClick={() => findMore(nextUrl)} />
        )}
        {links.map(([text, url]) => (
          <a key={url} class="link" href={url}>
            {text}
          </a>
        ))}
      </>
    ),
    cards: matches.length > 0 && <ul class="cards">{matches}</ul>,
  };
}
