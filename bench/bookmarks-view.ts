import type { Page } from 'playwright-core';
import { readBookmarks } from '../src/core/bookmarks/read.ts';
import { addFolders, press, seeText } from '../test/bookmarks/driver.ts';
import { type Extension, launch } from '../test/support/browser.ts';
import { until } from '../test/support/until.ts';
import { exportFile } from './bookmarks/export-file.ts';
import { frameTime, plant, timeOfFirstRow, timeToAnswer, timeToReact } from './bookmarks/probes.ts';
import { type Measurement, median } from './measure.ts';

const SIZES = (process.env.SIZES ?? '200,5000,50000').split(',').map(Number);
const RUNS = 5;
const PATIENCE_MS = 600_000;

async function repeated(time: (run: number) => Promise<number>): Promise<number> {
  const times: number[] = [];
  while (times.length < RUNS) times.push(await time(times.length));
  return median(times);
}

async function elapsed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

const settle = (page: Page): Promise<number> => timeToAnswer(page, 'refreshBookmarks', { source: 'browser' });

async function* viewOf(extension: Extension, size: number): AsyncIterable<Measurement> {
  const count = size.toLocaleString('en');
  const file = Buffer.from(exportFile(size));
  const page = await extension.openOptions('bookmarks');
  page.setDefaultTimeout(PATIENCE_MS);

  const importing = await elapsed(async () => {
    await page.locator('[type=file]').setInputFiles({ name: 'a.html', mimeType: 'text/html', buffer: file });
    await seeText(page, `${count} bookmarks`);
    await press(page, 'Topic or genre');
    await seeText(page, /misfiled/);
  });
  yield { name: 'a file read, labelled and analysed', ms: importing, items: size };
  await press(page, 'Remove the imported file');

  await plant(page, readBookmarks(file));
  await seeText(page, `${count} bookmarks`);
  await settle(page);
  await page.addInitScript(timeOfFirstRow);
  const opening = await repeated(async () => {
    await page.reload();
    const time = await until('the first row', () =>
      page.evaluate((): number => Reflect.get(window, 'firstRowAt')),
    );
    await settle(page);
    return time;
  });
  yield { name: 'opening, to the first row', ms: opening, note: 'target: 200 ms' };
  yield { name: 'a frame while scrolling', ms: median(await frameTime(page)) };
  yield { name: 'a genre filter', ms: await repeated(() => timeToReact(page, '.genre-chart button')) };
  yield {
    name: 'a key in the search',
    ms: await repeated((run) => timeToReact(page, '[type=search]', 'wikipedia'.slice(0, run + 1))),
  };

  await press(page, 'Show all');
  await page.getByRole('searchbox').fill('newcomer');
  const newcomer = { url: 'https://new.example/', title: 'Newcomer' };
  const arriving = await elapsed(async () => {
    await addFolders(page, { New: [newcomer] });
    await seeText(page, newcomer.title);
  });
  yield { name: 'a new bookmark, to its label', ms: arriving, note: 'of which 500 ms wait for more changes' };
  await settle(page);

  const verdict = { genres: [{ id: 'shop', p: 1 }], sure: true, fits: true, blocked: false };
  yield {
    name: 'a folder for the open page',
    ms: await repeated(() => timeToAnswer(page, 'filingAdvice', { page: newcomer, verdict })),
  };
}

export default async function* (): AsyncIterable<Measurement> {
  for (const size of SIZES) {
    const extension = await launch({ grant: ['bookmarks'] });
    try {
      for await (const { name, ...figures } of viewOf(extension, size))
        yield { name: `Chromium, ${size.toLocaleString('en')}: ${name}`, ...figures };
    } finally {
      await extension.close();
    }
  }
}
