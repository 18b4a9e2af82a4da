import { build, type Rolldown } from 'vite';
import { launch } from '../test/support/browser.ts';
import { googlePage } from '../test/support/result-pages.ts';
import { type Measurement, median } from './measure.ts';

async function bundledFinder(): Promise<string> {
  const lib = { entry: 'bench/engines/finder.ts', name: 'finder', formats: ['iife' as const] };
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'warn',
    build: { write: false, lib },
  })) as Rolldown.RolldownOutput[];
  return output[0].code;
}

/** With `opaque`, each address is only in the page's inline data. */
function pageOf(count: number, opaque: boolean): string {
  const results = Array.from({ length: count }, (_, at) => ({
    url: `https://site${at}.example/page`,
    href: opaque ? `/goto?url=CAES${at}` : undefined,
    title: `Title ${at}`,
    snippet: 'Some words of a snippet. '.repeat(6),
  }));
  const data = JSON.stringify(results.map(({ href, url }) => [href, [url]]));
  return googlePage(results, { extras: true, after: `<script>var data=${data}</script>` });
}

export default async function* (): AsyncIterable<Measurement> {
  const extension = await launch();
  try {
    const page = await extension.open('about:blank');
    await page.addScriptTag({ content: await bundledFinder() });
    for (const opaque of [false, true]) {
      for (const count of [3, 10, 100]) {
        const input = JSON.stringify([pageOf(count, opaque), 'https://www.google.com/search?q=a', 21]);
        const times = await page.evaluate<number[]>(`finder.timeScans(...${input})`);
        const name = `Chromium, finding ${count} results with ${opaque ? 'opaque' : 'direct'} links`;
        yield { name, ms: median(times), items: count, note: `first scan ${times[0].toFixed(1)} ms` };
      }
    }
  } finally {
    await extension.close();
  }
}
