import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Address, WebDocument } from '../../core/document/document.ts';
import type { EngineTab } from '../../engines/results.ts';
import { plural, t } from '../../ui/text.ts';
import { Badges } from './badges.tsx';
import type { PartProps } from './chips.tsx';
import { type Card, fetchNextPage } from './next-page.ts';

/** A filter that leaves no more than this leaves little. */
const FEW = 4;

const GENRE_OF_TAB: Record<EngineTab['kind'], string> = {
  forums: 'discussion',
  news: 'news',
  videos: 'media',
};

function siteOf(address: Address): string | undefined {
  if (address.kind === 'exact') return URL.parse(address.url)?.hostname;
  return address.kind === 'host' ? address.host : address.siteName;
}

const identityOf = ({ address, title }: WebDocument): string => JSON.stringify([address, title]);

interface Progress {
  cards: Card[];
  pages: number;
  nextUrl?: string;
  state?: 'busy' | 'refused';
}

/** Ways on from a filter that leaves little: the engine's own tab, and the matches of further pages. */
export function More({ search, palette, hidden }: PartProps & { hidden: number }): JSX.Element | null {
  const [progress, setProgress] = useState<Progress>({ cards: [], pages: 0 });
  const { page, results, labels, choice } = search;
  const filtered = hidden > 0 || choice.keep.length > 0;
  const left = results.all.length - hidden;
  if (!filtered || (left > FEW && progress.pages === 0)) return null;

  const nextUrl = progress.pages === 0 ? page.nextPageUrl() : progress.nextUrl;
  const tabs = page.tabs().filter(({ kind }) => choice.keep.includes(GENRE_OF_TAB[kind]));
  const matches = progress.cards.flatMap((card) => {
    const label = labels.of(card.document);
    return label && search.treatmentOf(label) !== 'hide' ? { ...card, label } : [];
  });

  async function findMore(url: string): Promise<void> {
    if (progress.state) return;
    setProgress({ ...progress, state: 'busy' });
    const next = await fetchNextPage(url);
    if (!next) return setProgress({ ...progress, state: 'refused' });
    const known = new Set([...results.all, ...progress.cards].map(({ document }) => identityOf(document)));
    const cards = next.cards.filter(({ document }) => !known.has(identityOf(document)));
    search.addFurther(cards.map(({ document }) => document));
    setProgress({ cards: [...progress.cards, ...cards], pages: progress.pages + 1, nextUrl: next.nextUrl });
  }

  return (
    <>
      <div class="wrap more">
        <p class="muted" role="status">
          {left === 0 ? t('results_left_none') : plural('results_left', left)}{' '}
          {progress.pages > 0 && plural('results_found', progress.pages, matches.length)}{' '}
          {progress.state === 'refused' && t('results_refused')}
        </p>
        {nextUrl &&
          (progress.state === 'refused' ? (
            <a class="link" href={nextUrl}>
              {t('results_next_page')}
            </a>
          ) : (
            <button
              type="button"
              class="link"
              aria-disabled={Boolean(progress.state)}
              onClick={() => findMore(nextUrl)}
            >
              {t('results_find_more')}
            </button>
          ))}
        {tabs.map(({ kind, url }) => (
          <a key={kind} class="link" href={url}>
            {t(`results_tab_${kind}`)}
          </a>
        ))}
      </div>
      {matches.length > 0 && (
        <ul class="cards">
          {matches.map(({ document, href, label }) => (
            <li key={identityOf(document)}>
              <div class="wrap muted">
                <bdi>{siteOf(document.address)}</bdi>
                <Badges label={label} palette={palette} />
              </div>
              <a href={href} dir="auto">
                {document.title}
              </a>
              <p dir="auto">{document.snippet}</p>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
