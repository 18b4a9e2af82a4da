import { InputError } from '../../core/input-error.ts';
import { activeEngines } from '../../engines/active.ts';
import type { EngineDescription } from '../../engines/description.ts';
import { send } from '../../messages/send.ts';
import { accessOf, enginesWith, ownDescriptions, searxngAddress } from '../../store/engine-settings.ts';
import { requestGrant } from '../../store/grants.ts';
import { useSetting } from '../use-setting.ts';

/** Every known engine and whether it is at work, kept current whichever context changes them. */
export function useEngines(): { engines: EngineDescription[]; isOn(engine: EngineDescription): boolean } {
  const active = useSetting(activeEngines);
  return {
    engines: enginesWith(useSetting(ownDescriptions), useSetting(searxngAddress)),
    isOn: ({ id }) => active.some((engine) => engine.id === id),
  };
}

/** Asks for an engine's hosts and no others. Call it first in a click handler. */
export async function askForHosts(
  engine: EngineDescription,
  feature = accessOf(engine).feature,
): Promise<void> {
  const { origins } = accessOf(engine);
  if (origins.length > 0 && !(await requestGrant(feature, { origins })))
    throw new InputError('engine_declined', 'The permission was declined.', engine.name);
}

/** Call it first in a click handler. `save` stores what the engine needs, once the user has agreed. */
export async function switchOn(engine: EngineDescription, save?: () => Promise<void>): Promise<void> {
  await askForHosts(engine);
  await save?.();
  await send('switchEngine', { id: engine.id, on: true });
}

export const switchOff = ({ id }: EngineDescription): Promise<void> =>
  send('switchEngine', { id, on: false });
