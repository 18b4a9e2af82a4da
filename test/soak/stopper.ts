import type { Page } from 'playwright-core';
import type { Extension } from '../support/browser.ts';
import { attachToWorker } from '../support/worker-session.ts';

/** By its number, or by its name and turn: `fetch 2`. */
type Step = number | string;

/**
 * Counts the worker's steps: each message, timer, fetch, and call to the database or the browser. At the chosen
 * one it halts in the debugger, so a stop falls on that step however busy the machine is.
 */
const COUNT_STEPS = `if (!globalThis.soak) {
  const channel = new BroadcastChannel('soak');
  const step = (name) => {
    soak.names.push(name);
    const turn = soak.names.filter((earlier) => earlier === name).length;
    if (soak.haltAt !== soak.names.length && soak.haltAt !== name + ' ' + turn) return;
    channel.postMessage(name);
    debugger;
  };
  const watch = (owner, prefix, ...names) => {
    for (const name of names) {
      const original = owner[name];
      owner[name] = function (...values) {
        step(prefix + name);
        return original.apply(this, values);
      };
    }
  };
  watch(globalThis, '', 'fetch', 'setTimeout');
  watch(IDBDatabase.prototype, 'database.', 'transaction');
  watch(IDBObjectStore.prototype, 'database.', 'put', 'delete');
  watch(chrome.storage.local, 'storage.local.', 'get', 'set');
  watch(chrome.storage.session, 'storage.session.', 'get', 'set');
  watch(chrome.alarms, 'alarms.', 'create', 'clear');
  watch(chrome.contextMenus, 'contextMenus.', 'removeAll');
  watch(chrome.bookmarks, 'bookmarks.', 'getChildren', 'create', 'move', 'remove');
  chrome.runtime.onMessage.addListener(({ name }) => void step(name));
}`;

/** An alarm would take half a minute. This sets none that the extension has not set itself. */
const HURRY_ALARMS = `chrome.alarms.getAll().then((alarms) => Promise.all(
  alarms.map(({ name, periodInMinutes }) => chrome.alarms.create(name, { when: Date.now(), periodInMinutes }))))`;

/** Stops the worker at chosen steps. `control` is a page of the extension that does nothing by itself. */
export function stopper(extension: Extension, control: Page) {
  async function countFromNow(haltAt: Step) {
    await control.evaluate(`chrome.runtime.sendMessage({ name: 'paletteNames', request: {} })`);
    await extension.worker.evaluate(
      `${COUNT_STEPS} globalThis.soak = { names: [], haltAt: ${JSON.stringify(haltAt)} }`,
    );
  }

  return {
    /** How many steps `work` takes when it is left alone. */
    async stepsOf(work: () => Promise<void>) {
      await countFromNow(0);
      await work();
      return extension.worker.evaluate<number>('soak.names.length');
    },

    /** Answers with the name of the step; with none if the work was over before it, and the stop came then. */
    async stopDuring(work: () => Promise<void>, step: Step, beforeStop?: () => Promise<void>) {
      await control.evaluate(`{
        globalThis.channel?.close();
        globalThis.channel = new BroadcastChannel('soak');
        globalThis.halt = new Promise((resolve) => { channel.onmessage = ({ data }) => resolve(data) });
      } undefined`);
      await countFromNow(step);
      const session = await attachToWorker(extension);
      await session.send('Debugger.enable');
      const working = work();
      try {
        const halt = control.evaluate<string>('halt').catch(() => undefined);
        const haltedAt = await Promise.race([halt, working.then(() => undefined)]);
        await beforeStop?.();
        await extension.stopWorker();
        await session.detach();
        await control.evaluate(HURRY_ALARMS);
        await working;
        return haltedAt;
      } finally {
        await session.detach();
      }
    },
  };
}
