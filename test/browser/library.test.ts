import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { TAUGHT, UNSEEN } from '../palettes/food.ts';
import { launch } from '../support/browser.ts';

const PAGE = `<!doctype html><title>Library</title><script type="module">
  import { classify, loadPalette, train } from '/dist/library/index.js';
  const base = await loadPalette();
  const palettes = [base, await train(${JSON.stringify(TAUGHT)}, { base })];
  document.title = palettes.map((palette) => classify(palette, ${JSON.stringify(UNSEEN.at(-1))}).genres[0].id);
</script>`;

test('the library loads its model, classifies and trains in a web page', async () => {
  const browser = await launch({
    route(url) {
      const path = new URL(url).pathname.slice(1);
      if (!/^(dist|public)\//.test(path)) return { body: PAGE };
      return { body: readFileSync(path), headers: { 'content-type': 'text/javascript' } };
    },
  });
  onTestFinished(() => browser.close());
  const page = await browser.open('https://app.example/');
  await expect.poll(() => page.title()).toBe('shop,Food shop');
});
