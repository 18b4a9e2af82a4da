import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { classify } from '../../src/core/model/classify.ts';
import { readPalette } from '../../src/core/model/palette-file.ts';
import { SHIPPED_MODEL } from '../../src/shipped/location.ts';
import { readCorpus } from '../../src/tooling/corpus.ts';
import { readFrontTab } from '../reader/extension-page.ts';
import { launch } from '../support/browser.ts';
import { dataPath, describeWithData } from '../support/shared.ts';

const SAMPLE = Number(process.env.AGREEMENT_SAMPLE ?? 20);

describeWithData('rendered and raw pages', () => {
  test('get the same genre', { timeout: SAMPLE * 10_000 }, async ({ onTestFinished, annotate }) => {
    const palette = readPalette(readFileSync(`public/${SHIPPED_MODEL}`));
    const all = readCorpus(dataPath('pages/train')).filter(({ url }) => url?.startsWith('https://'));
    const sample = Array.from(
      { length: SAMPLE },
      (_, index) => all[Math.floor((index * all.length) / SAMPLE)],
    );
    let body = '';
    // Saved pages have lost their outside files, and their inline scripts are cut short.
    const headers = {
      'content-security-policy':
        "sandbox allow-scripts allow-same-origin; default-src 'none'; style-src 'unsafe-inline'",
    };
    const extension = await launch({ route: () => ({ body, headers }), grant: ['https://*/*'] });
    onTestFinished(extension.close);
    const options = await extension.openOptions();
    const page = await extension.context.newPage();

    const disagreements: string[] = [];
    for (const { address, url = '', html = '' } of sample) {
      body = html;
      await page.goto(url);
      const rendered = (await readFrontTab(options))?.label.genres[0].id;
      const raw = classify(palette, { address, html }).genres[0].id;
      if (rendered !== raw) disagreements.push(`${url}: ${raw} when raw, ${rendered} when rendered`);
    }
    await annotate([`${SAMPLE - disagreements.length} of ${SAMPLE} agree`, ...disagreements].join('\n'));
    expect(disagreements.length).toBeLessThanOrEqual(SAMPLE / 10);
  });
});
