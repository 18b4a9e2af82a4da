import * as v from 'valibot';
import browser, { type Permissions } from 'webextension-polyfill';
import { route } from '../../messages/route.ts';
import { accessOf, ENGINE_KEYS, engineSwitch, knownEngines } from '../../store/engine-settings.ts';
import { syncEngines } from './sync.ts';

const AWAITED = 'awaitedEngine';

export const engineRoutes = {
  switchEngine: route('extension', v.object({ id: v.string(), on: v.boolean() }), async ({ id, on }) => {
    await browser.storage.session.remove(AWAITED);
    await engineSwitch(id).set(on);
    await syncEngines();
  }),

  /** The permission prompt may close the popup that asked. The worker then finishes what the click began. */
  awaitEngineGrant: route('extension', v.object({ id: v.string() }), ({ id }) =>
    browser.storage.session.set({ [AWAITED]: id }),
  ),
};

async function switchOnAwaited({ origins = [] }: Permissions.Permissions): Promise<void> {
  const { [AWAITED]: id } = await browser.storage.session.get(AWAITED);
  const engine = (await knownEngines()).find((known) => known.id === id);
  if (!engine || !accessOf(engine).origins.some((origin) => origins.includes(origin))) return;
  await browser.storage.session.remove(AWAITED);
  await engineSwitch(engine.id).set(true);
}

export function startEngines(): void {
  // An update clears the registered scripts, and may bring new descriptions.
  browser.runtime.onInstalled.addListener(syncEngines);
  browser.runtime.onStartup.addListener(syncEngines);
  browser.permissions.onRemoved.addListener(syncEngines);
  browser.permissions.onAdded.addListener(switchOnAwaited);
  browser.storage.local.onChanged.addListener((changes) => {
    if (Object.keys(changes).some((key) => key.startsWith(ENGINE_KEYS))) syncEngines();
  });
}
