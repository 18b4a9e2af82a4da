import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isWebAddress } from '../../core/bookmarks/tree.ts';
import type { WebDocument } from '../../core/document/document.ts';
import type { Verdict } from '../../core/model/verdict.ts';
import { siteOf } from '../site-of.ts';
import { t } from '../text.ts';

export interface GridPage {
  document: WebDocument;
  verdict: Verdict;
  /** Where it leads, when its address is not known in full. */
  link?: string;
}

const SHOWN_AT_FIRST = 3;
const SHOWN_PER_PRESS = 25;

function Entry({
  page: { document, verdict, link },
  target,
}: {
  page: GridPage;
  target?: string;
}): JSX.Element {
  const href = document.address.kind === 'exact' ? document.address.url : link;
  const site = siteOf(document.address);
  const isUnsure = verdict.fits && !verdict.sure;
  return (
    <li class={isUnsure ? 'unsure' : undefined}>
      <a
        href={href && isWebAddress(href) ? href : undefined}
        target={target}
        rel="noreferrer"
        title={document.title}
        dir="auto"
      >
        {document.title || site}
      </a>
      <small class="muted">
        <bdi>{site}</bdi>
        {isUnsure && <span>{t('grid_unsure')}</span>}
      </small>
    </li>
  );
}

/** The pages of one topic and one genre. A long list unfolds on request. */
export function CellList({ pages, target }: { pages: GridPage[]; target?: string }): JSX.Element {
  const [limit, setLimit] = useState(SHOWN_AT_FIRST);
  // A button for a single further page would take as much room as the page.
  const shown = pages.length === limit + 1 ? pages : pages.slice(0, limit);
  const rest = pages.length - shown.length;
  return (
    <>
      <ul>
        {shown.map((page, index) => (
          <Entry key={index} page={page} target={target} />
        ))}
      </ul>
      {pages.length > SHOWN_AT_FIRST + 1 && (
        <button type="button" onClick={() => setLimit(rest > 0 ? limit + SHOWN_PER_PRESS : SHOWN_AT_FIRST)}>
          {rest > 0 ? t('grid_more', rest) : t('grid_fewer')}
        </button>
      )}
    </>
  );
}
