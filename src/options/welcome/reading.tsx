import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { InputError } from '../../core/input-error.ts';
import { CACHE_DAYS, clearPageCache, countCachedPages } from '../../store/page-cache.ts';
import { readResultPages, turnReadingOff, turnReadingOn } from '../../store/reading-setting.ts';
import { Switch } from '../../ui/switch.tsx';
import { plural, t } from '../../ui/text.ts';
import { useAction } from '../../ui/use-action.tsx';
import { useAsync } from '../../ui/use-async.ts';
import { useSetting } from '../../ui/use-setting.ts';

async function turnOn(): Promise<void> {
  if (!(await turnReadingOn())) throw new InputError('reader_declined', 'The permission was declined.');
}

export function ReadingSection(): JSX.Element {
  const isOn = useSetting(readResultPages);
  const { run, failure } = useAction();
  const [clearings, setClearings] = useState(0);
  const { value: cached = 0 } = useAsync(countCachedPages, [clearings]);
  const clear = (): Promise<void> => clearPageCache().then(() => setClearings(clearings + 1));
  return (
    <section class="card">
      <h2>{t('reader_heading')}</h2>
      <Switch
        label={t('reader_switch')}
        hint={t('reader_switch_hint')}
        checked={isOn}
        onChange={(on) => run(on ? turnOn : turnReadingOff)}
      />
      {failure}
      <div class="row">
        <button type="button" class="button" onClick={() => run(clear)}>
          {t('reader_cache_clear')}
        </button>
        <p role="status" class="muted">
          {cached > 0 ? plural('reader_cache', cached, CACHE_DAYS) : t('reader_cache_empty')}
        </p>
      </div>
    </section>
  );
}
