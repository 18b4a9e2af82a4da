import { readFileSync } from 'node:fs';
import { chromium } from 'playwright-core';
import manifest from '../../manifest.json' with { type: 'json' };
import { findBrowser } from '../launcher/find-browser.ts';

// Chromium takes no SVG as an extension's icon, so the logo is drawn once in each size of the manifest.
const browser = await chromium.launch({ executablePath: await findBrowser('chromium') });
const page = await browser.newPage();
await page.setContent(`<body style="margin: 0; display: grid">${readFileSync('src/ui/logo.svg', 'utf8')}`);
for (const [size, file] of Object.entries(manifest.icons)) {
  await page.setViewportSize({ width: Number(size), height: Number(size) });
  await page.screenshot({ path: `public/${file}`, omitBackground: true });
}
await browser.close();
