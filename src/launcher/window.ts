import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../core/input-error.ts';
import { argumentsToLoad, BUILT_EXTENSION } from './arguments.ts';

const LOG_KEPT = 2000;

/** Chromium sends no install event to a renamed worker, and blocks the welcome view's address on its command line. */
const WELCOME_NEW_BUILD = `addEventListener('activate', () => {
  chrome.runtime.openOptionsPage();
  chrome.runtime.onInstalled.dispatch({ reason: 'update' });
});`;

export function hasDisplay(): boolean {
  const { DISPLAY, WAYLAND_DISPLAY } = process.env;
  return ['darwin', 'win32'].includes(process.platform) || Boolean(DISPLAY || WAYLAND_DISPLAY);
}

/**
 * A profile keeps running the worker that it has cached until both the extension's version and the worker's name
 * change. So it gets a copy in which both carry a hash of the worker's code.
 */
function copyExtension(profile: string): string {
  const copy = join(profile, 'GenreLens');
  rmSync(copy, { recursive: true, force: true });
  cpSync(BUILT_EXTENSION, copy, { recursive: true });
  const manifest = JSON.parse(readFileSync(join(copy, 'manifest.json'), 'utf8'));
  const worker = readFileSync(join(copy, manifest.background.service_worker));
  const build = createHash('sha256').update(worker).digest().readUInt16BE();
  manifest.version += `.${build}`;
  manifest.background.service_worker = `background-${build}.js`;
  writeFileSync(join(copy, manifest.background.service_worker), `${worker}\n${WELCOME_NEW_BUILD}`);
  writeFileSync(join(copy, 'manifest.json'), JSON.stringify(manifest));
  return copy;
}

/** Runs an ordinary browser, under no remote control, until the user closes it. */
export async function openWindow(executable: string, profile: string): Promise<void> {
  const browser = spawn(
    executable,
    [...argumentsToLoad(copyExtension(profile)), `--user-data-dir=${profile}`],
    {
      stdio: ['ignore', 'ignore', 'pipe'],
    },
  );
  let log = '';
  browser.stderr.on('data', (chunk) => {
    log = `${log}${chunk}`.slice(-LOG_KEPT);
  });
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.once(signal, () => browser.kill(signal));
  const [status] = await once(browser, 'close');
  if (status !== 0 && !browser.killed) throw new InputError('browser_failed', `The browser failed:\n${log}`);
}
