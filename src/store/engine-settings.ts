import * as v from 'valibot';
import { BUILT_IN_ENGINES } from '../engines/built-in.ts';
import type { EngineDescription } from '../engines/description.ts';
import { searxng } from '../engines/descriptions/searxng.ts';
import { INSTALL_ENGINES, INSTALL_ORIGINS } from '../engines/install.ts';
import { atInstance } from '../engines/instance.ts';
import { descriptionSchema } from '../engines/schema.ts';
import { originPatterns } from '../engines/sites.ts';
import { defineSetting, type Setting } from './setting.ts';

/** The key of every setting here starts with this. */
export const ENGINE_KEYS = 'engine.';

/** One engine's switch. Holding the permission for its hosts does not turn it on. */
export const engineSwitch = (id: string): Setting<boolean> =>
  defineSetting(
    `${ENGINE_KEYS}on.${id}`,
    v.boolean(),
    INSTALL_ENGINES.some((engine) => engine.id === id),
  );

export const searxngAddress = defineSetting(`${ENGINE_KEYS}searxngAddress`, v.string(), '');

/** What the user wrote or imported. One that is damaged does not take the others with it. */
export const ownDescriptions: Setting<EngineDescription[]> = defineSetting(
  `${ENGINE_KEYS}descriptions`,
  v.pipe(
    v.array(v.fallback(v.nullable(descriptionSchema()), null)),
    v.transform((all) => all.filter((engine) => engine !== null)),
  ),
  [],
);

/** The built-in engines, as the user may have edited them, and then the user's own. */
export function enginesWith(own: EngineDescription[], address: string): EngineDescription[] {
  const byId = new Map([...BUILT_IN_ENGINES, ...own].map((engine) => [engine.id, engine]));
  return [...byId.values()].map((engine) =>
    engine.id === searxng.id ? atInstance(engine, address) : engine,
  );
}

export const knownEngines = async (): Promise<EngineDescription[]> =>
  enginesWith(await ownDescriptions.get(), await searxngAddress.get());

/** The hosts that must be asked for, and the name under which they are claimed: it changes when they do. */
export function accessOf(engine: EngineDescription): { feature: string; origins: string[] } {
  const origins = originPatterns(engine).filter((origin) => !INSTALL_ORIGINS.includes(origin));
  return { feature: `engine ${origins.join(' ')}`, origins };
}
