import { expect, test } from 'vitest';
import { googlePage, googleResult } from '../support/result-pages.ts';
import { pierce, pressButton, shadowTexts } from '../support/shadow.ts';
import {
  allTagged,
  control,
  discussion,
  expectLooks,
  looks,
  MIXED,
  reference,
  shop,
  useSite,
} from './results/site.ts';
import { haltWorker, label, overruleLabels } from './results/worker-control.ts';

const site = useSite({ grant: ['https://*/*'] });
const ALL = 'shown shown shown shown shown';
const tops = (page) =>
  page.locator('h3').evaluateAll((titles) => titles.map((title) => title.getBoundingClientRect().top));

/** Notes each look that the first result had when a frame was painted. */
const RECORDER = `<script>
  window.painted = new Set();
  const probe = document.body.appendChild(document.createElement('hr'));
  new ResizeObserver(() => {
    const title = document.querySelector('h3');
    if (title) painted.add(title.checkVisibility({ opacityProperty: true }));
    requestAnimationFrame(() => { probe.style.width = probe.style.width === '1px' ? '2px' : '1px'; });
  }).observe(probe);
</script>`;

test('a hidden genre is never shown and then taken away', async () => {
  await site.prefer({ shop: 'hide' });
  const page = await site.open(googlePage(MIXED).replace('<body>', `<body>${RECORDER}`));
  await page.locator('[data-genrelens=hide], [data-genrelens=dim]').first().waitFor({ state: 'attached' });
  await page.waitForFunction('painted.size > 0');
  const wasSeen = await page.evaluate('painted.has(true)');
  expect((await looks(page))[0]).toBe(wasSeen ? 'dimmed' : 'hidden');
});

test('with a slow worker results show untagged, and late labels move nothing that was seen', async () => {
  await site.prefer({ shop: 'hide', reference: 'top' });
  const resume = await haltWorker(site.extension);
  const farBelow = `<div style="height:200vh"></div>${googleResult(shop(3))}`;
  const last = googleResult(MIXED[4]);
  const page = await site.open(googlePage(MIXED).replace(last, last + farBelow));
  await page.setViewportSize({ width: 1280, height: 1000 });
  await page.locator('genrelens-tag[pending]').nth(5).waitFor({ state: 'attached' });
  await expectLooks(page, `${ALL} shown`);
  const before = await tops(page);
  await resume();
  await expectLooks(page, 'dimmed shown shown dimmed shown hidden');
  expect((await tops(page)).slice(0, 5)).toEqual(before.slice(0, 5));
});

test('with a failing worker results show untagged, and the bar says so', async () => {
  await site.prefer({ shop: 'hide' });
  const mend = await overruleLabels(site.extension, 'error');
  const page = await site.open(googlePage(MIXED));
  const retry = await control(page, 'button', 'Try again');
  await expectLooks(page, ALL);
  await mend();
  await retry.click();
  await allTagged(page, 5);
});

test('a page that overturns its snippet changes the tag in place, and dims where a filter would hide', async () => {
  const vague = { url: 'https://kettles.example/steel', title: 'Steel kettle', snippet: '' };
  await overruleLabels(site.extension, {
    [vague.title]: label({ article: 0.6, help: 0.1 }),
    [reference().title]: label({ reference: 1 }),
  });
  const { promise: released, resolve: release } = deferred();
  const product = `<title>Buy Steel Kettle | Kettle Store</title><meta property="og:type" content="product">
    <script type="application/ld+json">{"@type":"Product","offers":{"@type":"Offer","price":"24.99"}}</script>
    <h1 class="product-title">Steel kettle</h1><a href="/cart">Cart</a><a href="/checkout">Checkout</a>
    ${'<p class="product-price">Price $24.99. In stock. Free shipping and returns.</p><button class="add-to-cart">Add to cart</button>'.repeat(20)}`;
  site.pages.set(vague.url, () => released.then(() => ({ body: product })));
  await site.store({ readResultPages: true });
  const page = await site.open(googlePage([vague, reference()]));
  await allTagged(page, 2);
  await site.prefer({ shop: 'hide', reference: 'dim' });
  await expectLooks(page, 'shown dimmed');
  const before = await tops(page);
  release();
  await control(page, 'button', 'Genre: Shop. Judged by the page itself.');
  await expectLooks(page, 'dimmed dimmed');
  expect(await tops(page)).toEqual(before);
  await pressButton(page, /^Genre: Shop/);
  await pierce(page.getByText('Telling words in the snippet only'));
  await page.keyboard.press('Escape');
  await pressButton(page, 'Hide 1 dimmed');
  await expectLooks(page, 'hidden dimmed');
});

test('new labels reach open tabs, but bring nothing back while the pointer is on the list', async () => {
  const page = await site.open(googlePage([shop(), discussion()]));
  await pressButton(page, /^Discussion/);
  await expectLooks(page, 'hidden shown');
  await page.getByText('Anyone else?').hover();
  const corrected = label({ discussion: 1 }, { source: 'user' });
  await overruleLabels(site.extension, { [shop().title]: corrected, [discussion().title]: corrected });
  await site.store({ labelsRevision: 'next' });
  await control(page, 'button', 'Discussion, 2 results');
  expect(await looks(page)).toEqual(['hidden', 'shown']);
  await page.mouse.move(0, 0);
  await expectLooks(page, 'shown shown');
  expect(await shadowTexts(page, 'genrelens-tag')).toEqual(['Discussion', 'Discussion']);
});

function deferred() {
  let resolve = () => {};
  const promise = new Promise<void>((done) => {
    resolve = done;
  });
  return { promise, resolve };
}
