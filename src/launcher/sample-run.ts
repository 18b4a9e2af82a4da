import { writeFile } from 'node:fs/promises';
import { launch, type Page } from 'puppeteer-core';
import { SAMPLE_RESULTS } from '../shipped/sample-results.ts';
import { argumentsToLoad, BUILT_EXTENSION } from './arguments.ts';
import { OPTIONS_URL } from './extension-id.ts';
import { SAMPLE_PAGE, SAMPLE_URL } from './sample-page.ts';

/** A tag's shadow root is closed, so it is read as a screen reader would read it. */
async function readTags(page: Page): Promise<string[]> {
  await page.waitForFunction(
    (count) => document.querySelectorAll('genrelens-tag:not([pending])').length === count,
    {},
    SAMPLE_RESULTS.length,
  );
  const tags = await page.$$('genrelens-tag');
  return Promise.all(tags.map(async (root) => (await page.accessibility.snapshot({ root }))?.name ?? ''));
}

/** Lets the extension tag the sample page in a headless browser that reaches no network. */
export async function tagSamplePage(
  executablePath: string,
  screenshot: string,
): Promise<{ title: string; tag: string }[]> {
  const browser = await launch({
    executablePath,
    enableExtensions: true,
    args: [...argumentsToLoad(BUILT_EXTENSION), '--host-resolver-rules=MAP * ~NOTFOUND', '--no-proxy-server'],
    defaultViewport: { width: 900, height: 600 },
  });
  try {
    await browser.waitForTarget((target) => target.url().startsWith(OPTIONS_URL));
    const page = await browser.newPage();
    await page.setRequestInterception(true);
    page.on('request', (request) => request.respond({ contentType: 'text/html', body: SAMPLE_PAGE }));
    await page.goto(SAMPLE_URL);
    const tags = await readTags(page);
    await writeFile(screenshot, await page.screenshot({ fullPage: true }));
    return SAMPLE_RESULTS.map(({ title }, index) => ({ title, tag: tags[index] }));
  } finally {
    await browser.close();
  }
}
