import type { JSX } from 'preact';
import { isEngineSite, isWebSearch } from '../engines/sites.ts';
import { send } from '../messages/send.ts';
import { copyTab } from '../ui/engines/copy-tab.ts';
import { ReportButton } from '../ui/engines/report-button.tsx';
import { switchOn, useEngines } from '../ui/engines/use-engines.ts';
import { t } from '../ui/text.ts';
import { useAction } from '../ui/use-action.tsx';
import type { OpenPage } from './open-page.ts';

/** On a search engine: the offer to switch it on or, once it is on, a way to report its page. */
export function EngineSection({ page }: { page: OpenPage }): JSX.Element | null {
  const { engines, isOn } = useEngines();
  const { run, failure } = useAction();
  const url = URL.parse(page.url);
  const engine = url && engines.find((known) => (isOn(known) ? isWebSearch : isEngineSite)(known, url));
  if (!engine) return null;
  if (isOn(engine))
    return (
      <section class="stack">
        <h2>{t('engines_at_work', engine.name)}</h2>
        <ReportButton engine={engine} copyPage={() => copyTab(page.tabId)} />
      </section>
    );
  const accept = (): Promise<unknown> =>
    Promise.all([send('awaitEngineGrant', { id: engine.id }), switchOn(engine)]);
  return (
    <section class="stack">
      <button type="button" class="button primary" onClick={() => run(accept)}>
        {t('engines_offer', engine.name)}
      </button>
      <p class="muted">{t('engines_offer_hint', engine.name)}</p>
      {failure}
    </section>
  );
}
