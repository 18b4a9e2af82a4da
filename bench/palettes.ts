import { addressOf } from '../src/core/document/document.ts';
import { type Browser, inBothBrowsers, inPage, medianOf, type Tab } from './browsers/both.ts';
import type { Measurement } from './measure.ts';
import { backupWithCorrections, madeUpRecords } from './palettes/records.ts';

const SIZES = [
  [100, 'snippets', 'target 1 s'],
  [100, 'pages', 'target 1 s'],
  [2000, 'snippets', 'target 15 s'],
  [2000, 'pages', 'target 15 s'],
  [20_000, 'snippets', 'the limit'],
] as const;

/** The text of the file that is picked next. A page fetches it, since no driver sends 80 MB quickly. */
let file = '';

async function pickFile(page: Tab, button: string, text: string): Promise<void> {
  file = text;
  await inPage(
    page,
    `const input = (await withText('button', '${button}')).nextElementSibling;
    const picked = new DataTransfer();
    picked.items.add(new File([await (await fetch('https://www.bing.com/file')).blob()], 'file.jsonl'));
    input.files = picked.files;
    input.dispatchEvent(new Event('change'));`,
  );
}

/** Asks the worker for its status over and over, as tags would, for as long as a phase lasts. */
async function watch(page: Tab, palette: string, phase: string): Promise<{ ms: number; note: string }> {
  const [ms, slowest] = await inPage<number[]>(
    page,
    `const isInPhase = async () => (await send('trainingStatus', { palette: '${palette}' })).phase === '${phase}';
    await until(isInPhase);
    let slowest = 0;
    const ms = await timed(() => until(async () => {
      const asked = performance.now();
      const isOver = !(await isInPhase());
      slowest = Math.max(slowest, performance.now() - asked);
      return isOver || new Promise((resolve) => setTimeout(resolve, 20));
    }));
    return [ms, slowest];`,
  );
  return { ms, note: `slowest answer meanwhile ${slowest.toFixed(0)} ms` };
}

/** In a frame, since Firefox lets a driver run nothing at the start of a page of the extension. */
const TIME_OPENING = `const frame = document.createElement('iframe');
  Object.assign(frame, { src: location.href.replace('#', '?framed#'), width: 1200, height: 800 });
  document.body.replaceChildren(frame);
  return timed(() => until(() => frame.contentDocument?.querySelector('.rows li')));`;

async function* onePalette(
  browser: Browser,
  [count, kind, target]: (typeof SIZES)[number],
): AsyncIterable<Measurement> {
  const size = `${count.toLocaleString('en')} ${kind}`;
  const page = await browser.openOptions('palettes');
  const palette = await inPage<string>(
    page,
    `const create = await withText('button:enabled', 'Create and use');
    create.form.elements.genres.value = 'Genre 0';
    create.click();
    return until(() => location.hash.split('/')[1]);`,
  );
  await pickFile(page, 'CSV or JSON Lines', madeUpRecords(count, kind));
  yield {
    name: `add ${size} from a file`,
    ms: await inPage(page, `return timed(() => withText('p', 'Added'))`),
  };
  const { ms, note } = await watch(page, palette, 'training');
  yield { name: `train on ${size}`, ms, note: `${target}; ${note}` };
  yield { name: `cross-validate ${size}`, ...(await watch(page, palette, 'checking')) };
  const opening = await medianOf(() => inPage(page, TIME_OPENING));
  yield { name: `open a palette of ${size}`, ms: opening, note: 'target 200 ms' };
  await page.close();
}

/** What the first request for the palette takes beyond a request that only wakes the worker. */
async function coldModel(browser: Browser, page: Tab): Promise<{ ms: number; note: string }> {
  const ms = await medianOf(async () => {
    await browser.stopWorker();
    return inPage(page, `await send('none').catch(() => {}); return timed(() => send('activePalette'));`);
  });
  return { ms, note: 'target 30 ms' };
}

async function* corrections(browser: Browser): AsyncIterable<Measurement> {
  const page = await browser.openOptions('backup');
  yield { name: 'model ready in a cold worker', ...(await coldModel(browser, page)) };
  await pickFile(page, 'Choose a backup', backupWithCorrections(2000));
  await inPage(page, `(await withText('button:enabled', 'Replace everything')).click()`);
  yield { name: 'learn from 2,000 corrections', ...(await watch(page, 'default', 'training')) };
  await inPage(page, `await send('cancelTraining', { palette: 'default' })`);
  yield { name: 'model ready in a cold worker, 2,000 corrections', ...(await coldModel(browser, page)) };
  const document = { address: addressOf('one.example/more') };
  const lesson = JSON.stringify({ palette: 'default', genre: 'shop', scope: 'page', document });
  const ms = await medianOf(() => inPage(page, `return timed(() => send('teach', ${lesson}))`));
  yield { name: 'store one more correction', ms };
  await page.close();
}

export default function palettes(): AsyncIterable<Measurement> {
  return inBothBrowsers(
    () => ({ body: file }),
    async function* (browser) {
      yield* corrections(browser);
      for (const size of SIZES) yield* onePalette(browser, size);
    },
  );
}
