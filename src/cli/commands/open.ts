import { join, resolve } from 'node:path';
import { findBrowser } from '../../launcher/find-browser.ts';
import { HOME } from '../../launcher/home.ts';
import { hasDisplay, openWindow } from '../../launcher/window.ts';
import { table } from '../terminal/table.ts';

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
  console.log(table(results.map(({ tag, title }) => [tag, title])));
  console.log(`Saved a screenshot as ${resolve(screenshot)}`);
}
