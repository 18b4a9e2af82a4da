import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { InputError } from '../core/input-error.ts';
import { EXTENSION_ARGUMENTS } from './arguments.ts';

const LOG_KEPT = 2000;

export function hasDisplay(): boolean {
  const { DISPLAY, WAYLAND_DISPLAY } = process.env;
  return ['darwin', 'win32'].includes(process.platform) || Boolean(DISPLAY || WAYLAND_DISPLAY);
}

/** Runs an ordinary browser, under no remote control, until the user closes it. */
export async function openWindow(executable: string, profile: string): Promise<void> {
  const browser = spawn(executable, [...EXTENSION_ARGUMENTS, `--user-data-dir=${profile}`], {
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  let log = '';
  browser.stderr.on('data', (chunk) => {
    log = `${log}${chunk}`.slice(-LOG_KEPT);
  });
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.once(signal, () => browser.kill(signal));
  const [status] = await once(browser, 'close');
  if (status !== 0 && !browser.killed) throw new InputError('browser_failed', `The browser failed:\n${log}`);
}
