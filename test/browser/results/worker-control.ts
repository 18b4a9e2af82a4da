import { onTestFinished } from 'vitest';
import type { Extension } from '../../support/browser.ts';
import { attachToWorker } from '../../support/worker-session.ts';

/** Halts the worker in the debugger, as slow as a worker can be, until the returned function is called. */
export async function haltWorker(extension: Extension) {
  const { send, detach } = await attachToWorker(extension);
  await send('Debugger.enable');
  await send('Debugger.pause');
  onTestFinished(detach);
  return detach;
}

/** Answers each request for labels ahead of the real handler: with an error, or with these labels by title. */
export async function overruleLabels(
  { context, worker, extensionId }: Extension,
  labels: object | 'error',
  genres?: object[],
) {
  const [ownPage] = context.pages().filter((page) => page.url().includes(extensionId));
  const { reply: palette } = (await ownPage.evaluate(
    `chrome.runtime.sendMessage({ name: 'activePalette', request: {} })`,
  )) as { reply: object };
  await worker.evaluate(`{
    const [palette, labels] = ${JSON.stringify([genres ? { ...palette, genres } : palette, labels])};
    globalThis.overrule = ({ name, request }, _, answer) => {
      if (name !== 'labelResults') return;
      if (labels === 'error') answer({ error: { message: 'No model' } });
      else answer({ reply: { palette, labels: request.documents.map(({ title }) => labels[title]) } });
    };
    chrome.runtime.onMessage.addListener(overrule);
  }`);
  const end = () => worker.evaluate<void>('chrome.runtime.onMessage.removeListener(overrule)');
  onTestFinished(end);
  return end;
}

export const label = (shares: Record<string, number>, rest: object = {}) => ({
  genres: Object.entries(shares).map(([id, p]) => ({ id, p })),
  sure: true,
  fits: true,
  blocked: false,
  source: 'snippet',
  ...rest,
});
