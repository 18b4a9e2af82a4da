import browser from 'webextension-polyfill';

/** Chromium stops a worker that has called no extension API for 30 seconds. */
const KEEP_ALIVE_MS = 20_000;

export interface Resumable {
  /** Does what is left to do, after the run that is under way. Callers that wait together share one run. */
  run(): Promise<void>;
  /** Call this in the worker's first turn. */
  listen(): void;
}

/** A job whose state is all in storage. An alarm begins it again if the worker is stopped in the middle. */
export function resumable(name: string, work: () => Promise<void>): Resumable {
  let last: Promise<unknown> = Promise.resolve();
  let waiting: Promise<void> | undefined;

  async function runNow(): Promise<void> {
    waiting = undefined;
    const keepAlive = setInterval(() => browser.runtime.getPlatformInfo(), KEEP_ALIVE_MS);
    try {
      await work();
    } finally {
      clearInterval(keepAlive);
      if (!waiting) await browser.alarms.clear(name);
    }
  }

  function run(): Promise<void> {
    if (!waiting) {
      waiting = Promise.allSettled([last, browser.alarms.create(name, { periodInMinutes: 0.5 })]).then(
        runNow,
      );
      last = waiting.catch(console.warn);
    }
    return waiting;
  }

  return {
    run,
    listen(): void {
      browser.alarms.onAlarm.addListener((alarm) => alarm.name === name && run());
      // Alarms need not outlast a restart or an update.
      browser.runtime.onStartup.addListener(run);
      browser.runtime.onInstalled.addListener(({ reason }) => reason === 'update' && run());
    },
  };
}
