import { join, resolve } from 'node:path';
import { findBrowser } from '../../launcher/find-browser.ts';
import { HOME } from '../../launcher/home.ts';
import { hasDisplay, openWindow } from '../../launcher/window.ts';

export interface OpenOptions {
  profile?: string;
  screenshot?: string;
}

/** Opens a browser with the extension or, where no window can open, shows the extension at work on a sample. */
export async function open({
  profile = join(HOME, 'profile'),
  screenshot = 'genrelens-sample.png',
}: OpenOptions): Promise<void> {
  const browser = await findBrowser('chromium');
  if (hasDisplay()) {
    console.log(`Opening ${browser} with GenreLens. Its profile is kept in ${resolve(profile)}.`);
    return openWindow(browser, resolve(profile));
  }
  console.log('There is no display, so GenreLens runs headless on a sample result page.\n');
  const { tagSamplePage } = await import('../../launcher/sample-run.ts');
  const results = await tagSamplePage(browser, screenshot);
  const width = Math.max(...results.map(({ tag }) => tag.length));
  for (const { tag, title } of results) console.log(`  ${tag.padEnd(width)}  ${title}`);
  console.log(`\nSaved a screenshot as ${resolve(screenshot)}`);
}
