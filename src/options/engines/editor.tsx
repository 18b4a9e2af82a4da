import { Download, Upload } from 'lucide';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatDescription, refuseOversized } from '../../engines/schema.ts';
import { ownDescriptions } from '../../store/engine-settings.ts';
import { useEngines } from '../../ui/engines/use-engines.ts';
import { Icon } from '../../ui/icon.tsx';
import { saveFile } from '../../ui/save-file.ts';
import { t } from '../../ui/text.ts';
import { useAction } from '../../ui/use-action.tsx';
import { useSetting } from '../../ui/use-setting.ts';
import { FileButton } from '../shared/buttons.tsx';
import { dropDescription, isBuiltIn, readDescription, saveDescription, TEMPLATE } from './descriptions.ts';
import { type Trial, TrialResults, tryOnOpenTab } from './trial.tsx';

const NEW = '';

export function DescriptionEditor(): JSX.Element {
  const { engines } = useEngines();
  const own = useSetting(ownDescriptions);
  const [chosen, setChosen] = useState(engines[0].id);
  /** Unsaved text for each engine, so that looking at another one loses nothing. */
  const [drafts, setDrafts] = useState<ReadonlyMap<string, string | undefined>>(new Map());
  const [outcome, setOutcome] = useState<{ status?: string; trial?: Trial }>({});
  const { run, busy, failure } = useAction();
  const text = drafts.get(chosen) ?? formatDescription(engines.find(({ id }) => id === chosen) ?? TEMPLATE);
  const setDraft = (id: string, draft?: string): void => setDrafts((all) => new Map(all).set(id, draft));

  function act(work: () => Promise<void>): void {
    setOutcome({});
    run(work);
  }

  async function save(): Promise<void> {
    const engine = readDescription(text);
    await saveDescription(engine);
    setDraft(chosen);
    setDraft(engine.id);
    setChosen(engine.id);
    setOutcome({ status: t('engines_saved', engine.name) });
  }

  async function load(file: File): Promise<void> {
    refuseOversized(file.size);
    const engine = readDescription(await file.text());
    const id = engines.some((known) => known.id === engine.id) ? engine.id : NEW;
    setChosen(id);
    setDraft(id, formatDescription(engine));
    setOutcome({ status: t('engines_imported', engine.name) });
  }

  async function drop(): Promise<void> {
    await dropDescription(chosen);
    // A deleted description stays in the editor, from where it can be saved again.
    if (isBuiltIn(chosen)) setDraft(chosen);
    else {
      setChosen(NEW);
      setDraft(NEW, text);
    }
    setOutcome({ status: t(isBuiltIn(chosen) ? 'engines_restored' : 'engines_deleted') });
  }

  const test = async (): Promise<void> => setOutcome({ trial: await tryOnOpenTab(readDescription(text)) });
  const download = async (): Promise<void> =>
    saveFile(`${readDescription(text).id}.json`, text, 'application/json');

  return (
    <section class="card">
      <h2>{t('engines_editor')}</h2>
      <p class="muted">{t('engines_editor_hint')}</p>
      <div class="row">
        <select
          aria-label={t('engines_editor_choice')}
          value={chosen}
          onChange={({ currentTarget }) => act(async () => setChosen(currentTarget.value))}
        >
          {engines.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
          <option value={NEW}>{t('engines_new')}</option>
        </select>
        <FileButton
          icon={Upload}
          label={t('engines_import')}
          accept=".json,.txt"
          onPick={([file]) => act(() => load(file))}
        />
        <button type="button" class="button" onClick={() => act(download)}>
          <Icon shape={Download} />
          {t('engines_export')}
        </button>
      </div>
      <textarea
        class="engine-text"
        dir="ltr"
        rows={16}
        spellcheck={false}
        aria-label={t('engines_editor_text')}
        value={text}
        onInput={({ currentTarget }) => setDraft(chosen, currentTarget.value)}
      />
      <div class="row" aria-busy={busy}>
        <button type="button" class="button primary" onClick={() => act(save)}>
          {t('engines_save')}
        </button>
        <button type="button" class="button" onClick={() => act(test)}>
          {t('engines_test')}
        </button>
        {own.some(({ id }) => id === chosen) && (
          <button type="button" class="button quiet danger" onClick={() => act(drop)}>
            {t(isBuiltIn(chosen) ? 'engines_restore' : 'engines_delete')}
          </button>
        )}
        <p role="status" class="muted">
          {outcome.trial?.summary ?? outcome.status}
        </p>
      </div>
      {failure}
      {outcome.trial && <TrialResults trial={outcome.trial} />}
    </section>
  );
}
