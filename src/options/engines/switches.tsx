import type { JSX } from 'preact';
import { searxng } from '../../engines/descriptions/searxng.ts';
import { switchOff, switchOn, useEngines } from '../../ui/engines/use-engines.ts';
import { Switch } from '../../ui/switch.tsx';
import { t } from '../../ui/text.ts';
import { useAction } from '../../ui/use-action.tsx';
import { InstanceSwitch } from './instance-switch.tsx';
import './engines.css';

export function EngineSwitches(): JSX.Element {
  const { engines, isOn } = useEngines();
  const { run, failure } = useAction();
  const instance = engines.find(({ id }) => id === searxng.id) ?? searxng;
  return (
    <section class="card">
      <h2>{t('engines_heading')}</h2>
      <p class="muted">{t('engines_hint')}</p>
      <div class="engine-switches">
        {engines
          .filter((engine) => engine !== instance)
          .map((engine) => (
            <Switch
              key={engine.id}
              label={engine.name}
              checked={isOn(engine)}
              onChange={(on) => run(() => (on ? switchOn(engine) : switchOff(engine)))}
            />
          ))}
      </div>
      {failure}
      <InstanceSwitch engine={instance} checked={isOn(instance)} />
    </section>
  );
}
