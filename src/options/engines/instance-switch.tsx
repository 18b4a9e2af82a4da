import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { EngineDescription } from '../../engines/description.ts';
import { atInstance, instanceAddress } from '../../engines/instance.ts';
import { searxngAddress } from '../../store/engine-settings.ts';
import { switchOff, switchOn } from '../../ui/engines/use-engines.ts';
import { Switch } from '../../ui/switch.tsx';
import { t } from '../../ui/text.ts';
import { useAction } from '../../ui/use-action.tsx';
import { useSetting } from '../../ui/use-setting.ts';

/** The switch of an engine that runs at an address of the user's choosing. */
export function InstanceSwitch({
  engine,
  checked,
}: {
  engine: EngineDescription;
  checked: boolean;
}): JSX.Element {
  const saved = useSetting(searxngAddress);
  const [draft, setDraft] = useState<string>();
  const field = useRef<HTMLInputElement>(null);
  const { run, failure } = useAction();
  const typed = draft ?? saved;

  async function turnOn(): Promise<void> {
    if (!typed.trim()) field.current?.focus();
    const address = instanceAddress(typed);
    await switchOn(atInstance(engine, address), () => searxngAddress.set(address));
    setDraft((latest) => (latest === typed ? undefined : latest));
  }

  function submit(event: Event): void {
    event.preventDefault();
    run(turnOn);
  }

  return (
    <>
      <form class="engine-instance row" onSubmit={submit}>
        <Switch
          label={engine.name}
          checked={checked}
          onChange={(on) => run(on ? turnOn : () => switchOff(engine))}
        />
        <input
          ref={field}
          inputMode="url"
          spellcheck={false}
          aria-label={t('engines_instance', engine.name)}
          placeholder={t('engines_instance_example')}
          value={typed}
          onInput={({ currentTarget }) => setDraft(currentTarget.value)}
        />
        {typed !== saved && (
          <button type="submit" class="button">
            {t('engines_instance_use')}
          </button>
        )}
      </form>
      {failure}
    </>
  );
}
