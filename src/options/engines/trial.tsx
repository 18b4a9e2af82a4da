import type { JSX } from 'preact';
import browser from 'webextension-polyfill';
import type { Address, WebDocument } from '../../core/document/document.ts';
import { InputError } from '../../core/input-error.ts';
import type { EngineDescription } from '../../engines/description.ts';
import { findResults } from '../../engines/find.ts';
import { isWebSearch, pagePatterns } from '../../engines/sites.ts';
import { releaseGrant } from '../../store/grants.ts';
import { copyTab, type PageCopy } from '../../ui/engines/copy-tab.ts';
import { ReportButton } from '../../ui/engines/report-button.tsx';
import { askForHosts } from '../../ui/engines/use-engines.ts';
import { plural, t } from '../../ui/text.ts';

const FEATURE = 'engine trial';

/** What a description finds on a copy of an open tab. */
export interface Trial {
  engine: EngineDescription;
  page: PageCopy;
  found: WebDocument[];
  summary: string;
}

async function copyLatestTab(engine: EngineDescription): Promise<PageCopy> {
  const [latest] = (await browser.tabs.query({ url: pagePatterns(engine), discarded: false }))
    .filter(({ url }) => url && isWebSearch(engine, new URL(url)))
    .sort((a, b) => (b.lastAccessed ?? 0) - (a.lastAccessed ?? 0));
  if (latest?.id === undefined) throw new InputError('engine_no_tab', 'No result page is open.', engine.name);
  return copyTab(latest.id);
}

/** Call it first in a click handler. It holds the engine's hosts only while it looks. */
export async function tryOnOpenTab(engine: EngineDescription): Promise<Trial> {
  await askForHosts(engine, FEATURE);
  const page = await copyLatestTab(engine).finally(() => releaseGrant(FEATURE));
  const found = findResults(engine, page.document, page.url).map(({ document }) => document);
  return { engine, page, found, summary: plural('engines_found', found.length, page.url.host) };
}

function addressText(address: Address): string {
  if (address.kind === 'exact') return address.url;
  return address.kind === 'host' ? t('engines_host_only', address.host) : t('engines_no_address');
}

export function TrialResults({ trial: { engine, page, found } }: { trial: Trial }): JSX.Element {
  return (
    <>
      {found.length > 0 && (
        <ol class="engine-trial">
          {found.map(({ title, address, snippet }, at) => (
            <li key={at}>
              <h3>{title}</h3>
              <p>{addressText(address)}</p>
              <p class="muted">{snippet || t('engines_no_snippet')}</p>
            </li>
          ))}
        </ol>
      )}
      <ReportButton engine={engine} copyPage={() => page} />
    </>
  );
}
