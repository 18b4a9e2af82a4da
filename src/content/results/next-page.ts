import type { WebDocument } from '../../core/document/document.ts';
import { webUrl } from '../../engines/links.ts';
import { openResultPage } from '../../engines/open.ts';

const TIME_LIMIT_MS = 10_000;

export interface Card {
  document: WebDocument;
  href: string | undefined;
}

export interface NextPage {
  cards: Card[];
  nextUrl: string | undefined;
}

/** The results of a further page. Undefined when the engine answers with anything else, such as a bot check. */
export async function fetchNextPage(url: string): Promise<NextPage | undefined> {
  try {
    const response = await fetch(url, { mode: 'same-origin', signal: AbortSignal.timeout(TIME_LIMIT_MS) });
    // A parsed document runs no script and loads nothing.
    const parsed = new DOMParser().parseFromString(await response.text(), 'text/html');
    const page = response.ok ? await openResultPage(parsed, response.url) : undefined;
    const cards = page?.results().map(({ document, container }) => {
      const { address } = document;
      const link =
        address.kind === 'exact' ? address.url : container.querySelector('a[href]')?.getAttribute('href');
      return { document, href: link ? webUrl(link, new URL(url))?.href : undefined };
    });
    return cards?.length ? { cards, nextUrl: page?.nextPageUrl() } : undefined;
  } catch {
    return undefined;
  }
}
