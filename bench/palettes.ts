import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import type { Browser } from 'webextension-polyfill';
import { addressOf } from '../src/core/document/document.ts';
import { type Extension, launch } from '../test/support/browser.ts';
import { type Measurement, median } from './measure.ts';
import { backupWithCorrections, madeUpRecords } from './palettes/records.ts';

declare const chrome: Browser;

const SIZES = [
  [100, 'snippets', 'target 1 s'],
  [100, 'pages', 'target 1 s'],
  [2000, 'snippets', 'target 15 s'],
  [2000, 'pages', 'target 15 s'],
  [20_000, 'snippets', 'the limit'],
] as const;
const RUNS = 5;
const CORRECTIONS = 2000;

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Asks the worker for its status over and over, as tags would, from a page that does nothing else. */
function watchTraining(page: Page, palette: string): Promise<{ ms: number; slowestAnswer: number }> {
  return page.evaluate(async (id) => {
    let start = 0;
    let slowestAnswer = 0;
    for (;;) {
      const asked = performance.now();
      const { reply } = (await chrome.runtime.sendMessage({
        name: 'trainingStatus',
        request: { palette: id },
      })) as { reply: { phase: string } };
      const now = performance.now();
      if (reply.phase === 'training') start ||= asked;
      if (start) slowestAnswer = Math.max(slowestAnswer, now - asked);
      if (start && reply.phase !== 'training') return { ms: now - start, slowestAnswer };
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
  }, palette);
}

async function medianOf(run: () => Promise<number>): Promise<number> {
  const times: number[] = [];
  while (times.length < RUNS) times.push(await run());
  return median(times);
}

async function* onePalette(
  extension: Extension,
  file: string,
  size: string,
  note: string,
): AsyncGenerator<Measurement> {
  const watcher = await extension.openOptions('backup');
  const options = await extension.openOptions('palettes');
  await options.getByLabel('Your genres').fill('Genre 0');
  await options.getByRole('button', { name: 'Create and use' }).click();
  const input = options.locator('button:has-text("CSV or JSON Lines") + input');
  await input.waitFor({ state: 'attached' });
  const training = watchTraining(watcher, options.url().split('/').at(-1) ?? '');
  const ms = await timed(async () => {
    await input.setInputFiles(file);
    await options.getByText(/^Added/).waitFor();
  });
  yield { name: `add ${size} from a file`, ms };
  const trained = await training;
  yield {
    name: `train on ${size}`,
    ms: trained.ms,
    note: `${note}; slowest answer meanwhile ${trained.slowestAnswer.toFixed(0)} ms`,
  };
  yield {
    name: `cross-validate ${size}`,
    ms: await timed(() => options.getByText('It gets about').waitFor()),
  };
  await options.addInitScript(`new MutationObserver(() => {
    if (document.querySelector('.rows li')) window.usableAt ??= performance.now();
  }).observe(document, { childList: true, subtree: true })`);
  const usable = await medianOf(async () => {
    await options.reload();
    await options.locator('.rows li').first().waitFor();
    return Number(await options.evaluate('window.usableAt'));
  });
  yield { name: `open a palette of ${size}`, ms: usable, note: 'target 200 ms' };
  await Promise.all([options.close(), watcher.close()]);
}

/** What the first request for the palette takes beyond a request that only wakes the worker. */
async function coldModel(extension: Extension, page: Page): Promise<number> {
  return medianOf(async () => {
    await extension.stopWorker();
    return page.evaluate(async () => {
      await chrome.runtime.sendMessage({ name: 'none' });
      const start = performance.now();
      await chrome.runtime.sendMessage({ name: 'activePalette', request: {} });
      return performance.now() - start;
    });
  });
}

async function* coldWorker(extension: Extension): AsyncGenerator<Measurement> {
  const page = await extension.openOptions('backup');
  yield { name: 'model ready in a cold worker', ms: await coldModel(extension, page), note: 'target 30 ms' };
  await page.locator('input[type=file]').setInputFiles({
    name: 'backup.jsonl',
    mimeType: 'text/plain',
    buffer: Buffer.from(backupWithCorrections(CORRECTIONS)),
  });
  await page.getByRole('button', { name: 'Replace everything' }).click();
  yield { name: 'learn from 2,000 corrections', ms: (await watchTraining(page, 'default')).ms };
  await page.evaluate(() =>
    chrome.runtime.sendMessage({ name: 'cancelTraining', request: { palette: 'default' } }),
  );
  yield {
    name: 'model ready in a cold worker, 2,000 corrections',
    ms: await coldModel(extension, page),
    note: 'target 30 ms',
  };
  const request = {
    palette: 'default',
    genre: 'shop',
    scope: 'page',
    document: { address: addressOf('one.example/more') },
  };
  const correct = (): Promise<unknown> =>
    page.evaluate((message) => chrome.runtime.sendMessage(message), { name: 'teach', request });
  yield { name: 'store one more correction', ms: await medianOf(() => timed(correct)) };
  await page.close();
}

export default async function* palettes(): AsyncGenerator<Measurement> {
  const folder = mkdtempSync(join(tmpdir(), 'genrelens-bench-'));
  const extension = await launch();
  extension.context.setDefaultTimeout(600_000);
  try {
    yield* coldWorker(extension);
    for (const [count, kind, note] of SIZES) {
      const file = join(folder, 'examples.jsonl');
      writeFileSync(file, madeUpRecords(count, kind));
      yield* onePalette(extension, file, `${count.toLocaleString('en')} ${kind}`, note);
    }
  } finally {
    await extension.close();
    rmSync(folder, { recursive: true });
  }
}
