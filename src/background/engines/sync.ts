import browser from 'webextension-polyfill';
import { activeEngines } from '../../engines/active.ts';
import type { EngineDescription } from '../../engines/description.ts';
import { INSTALL_PAGES } from '../../engines/install.ts';
import { pagePatterns } from '../../engines/sites.ts';
import { accessOf, engineSwitch, knownEngines } from '../../store/engine-settings.ts';
import { claimGrant, isGranted, releaseGrant } from '../../store/grants.ts';
import { startInOpenTabs } from '../results/open-tabs.ts';

const SCRIPT_ID = 'engines';

/** A switch whose permission is gone turns off, so that a later grant to another feature cannot revive it. */
async function isOn(engine: EngineDescription): Promise<boolean> {
  const setting = engineSwitch(engine.id);
  if (!(await setting.get())) return false;
  const { feature, origins } = accessOf(engine);
  const permitted = engine.sites.length > 0 && (await isGranted({ origins }));
  if (!permitted) await setting.set(false);
  else if (origins.length > 0) await claimGrant(feature, { origins });
  return permitted;
}

/** Runs the manifest's content script on `matches` as well. Returns those that are new. */
async function registerOn(matches: string[]): Promise<string[]> {
  const { scripting } = browser;
  const [before] = await scripting.getRegisteredContentScripts({ ids: [SCRIPT_ID] });
  const js = browser.runtime
    .getManifest()
    .content_scripts?.[0].js?.map((file) => new URL(file, location.origin).pathname);
  const script = { id: SCRIPT_ID, matches, js, runAt: 'document_start' as const };
  if (matches.length > 0)
    await (before ? scripting.updateContentScripts([script]) : scripting.registerContentScripts([script]));
  else if (before) await scripting.unregisterContentScripts({ ids: [SCRIPT_ID] });
  return matches.filter((match) => !before?.matches?.includes(match));
}

async function sync(): Promise<void> {
  const before = await activeEngines.get();
  const active: EngineDescription[] = [];
  for (const engine of await knownEngines()) if (await isOn(engine)) active.push(engine);
  const pages = new Set(active.flatMap(pagePatterns).filter((page) => !INSTALL_PAGES.includes(page)));
  const added = await registerOn([...pages]);
  const features = active.map((engine) => accessOf(engine).feature);
  for (const { feature } of before.map(accessOf))
    if (!features.includes(feature)) await releaseGrant(feature);
  // Switches show this list, so whatever they show is already in force.
  await activeEngines.set(active);
  // A tab that is still busy loading must not hold up the next change.
  startInOpenTabs(added);
}

/** Brings scripts, grants and the list of active engines into line with the settings. It is safe to repeat. */
export const syncEngines = (): Promise<void> => navigator.locks.request(activeEngines.key, sync);
