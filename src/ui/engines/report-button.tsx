import { ClipboardCopy } from 'lucide';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { EngineDescription } from '../../engines/description.ts';
import { reportOf } from '../../engines/report.ts';
import { Icon } from '../icon.tsx';
import { t } from '../text.ts';
import { useAction } from '../use-action.tsx';
import type { PageCopy } from './copy-tab.ts';

interface Props {
  engine: EngineDescription;
  copyPage(): PageCopy | Promise<PageCopy>;
}

export function ReportButton({ engine, copyPage }: Props): JSX.Element {
  const { run, failure } = useAction();
  const [copied, setCopied] = useState(false);
  async function report(): Promise<void> {
    const { document, url } = await copyPage();
    await navigator.clipboard.writeText(reportOf(engine, document, url));
    setCopied(true);
  }
  return (
    <>
      <div class="row">
        <button type="button" class="button" onClick={() => run(report)}>
          <Icon shape={ClipboardCopy} />
          {t('engines_report')}
        </button>
        <p role="status" class="muted">
          {t(copied ? 'engines_reported' : 'engines_report_hint')}
        </p>
      </div>
      {failure}
    </>
  );
}
