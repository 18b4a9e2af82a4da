import { BUILT_IN_ENGINES } from '../../engines/built-in.ts';
import type { EngineDescription } from '../../engines/description.ts';
import { parseDescription } from '../../engines/schema.ts';
import { engineSwitch, ownDescriptions } from '../../store/engine-settings.ts';
import { switchOn } from '../../ui/engines/use-engines.ts';

/** The least that a description needs, to start a new one from. */
export const TEMPLATE: EngineDescription = {
  id: 'example',
  name: 'Example',
  sites: ['https://search.example.org'],
  paths: ['/search?*'],
  queryParameter: 'q',
  titles: ['.result h3'],
  container: '.result',
};

/** The browser closes an open bracket by itself, which would fail once the selector is joined to another. */
function isSelector(text: string): boolean {
  try {
    return (
      document.createDocumentFragment().querySelector(`${text}, a`) === null &&
      CSS.supports(`selector(:is(${text})) and (color: red)`)
    );
  } catch {
    return false;
  }
}

export const readDescription = (text: string): EngineDescription => parseDescription(text, isSelector);

export const isBuiltIn = (id: string): boolean => BUILT_IN_ENGINES.some((engine) => engine.id === id);

const replaceOwn = (id: string, replacement: EngineDescription[]): Promise<void> =>
  navigator.locks.request(ownDescriptions.key, async () => {
    const others = (await ownDescriptions.get()).filter((engine) => engine.id !== id);
    await ownDescriptions.set([...others, ...replacement]);
  });

/** Call it first in a click handler: the description may name new hosts. */
export const saveDescription = (engine: EngineDescription): Promise<void> =>
  switchOn(engine, () => replaceOwn(engine.id, [engine]));

/** A built-in engine goes back to its shipped description; any other is gone. */
export async function dropDescription(id: string): Promise<void> {
  if (!isBuiltIn(id)) await engineSwitch(id).set(false);
  await replaceOwn(id, []);
}
