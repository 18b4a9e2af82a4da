import { expect, test } from 'vitest';
import { axeViolations } from '../support/axe.ts';
import { bingPage, googlePage, googleResult } from '../support/result-pages.ts';
import { accessibleNames, pierce, pressButton, revealShadowRoots, shadowTexts } from '../support/shadow.ts';
import {
  allTagged,
  control,
  discussion,
  expectLooks,
  MIXED,
  MIXED_GENRES,
  nextPaint,
  reference,
  SEARCH,
  shop,
  useSite,
} from './results/site.ts';
import { label, overruleLabels } from './results/worker-control.ts';

const site = useSite();
const OURS = 'genrelens-tag, genrelens-bar';
const expectTags = (page, texts) => expect.poll(() => shadowTexts(page, 'genrelens-tag')).toEqual(texts);

test('tells the page nothing of genres, and lets it press nothing', async () => {
  const spy = `<script>customElements.define('genrelens-tag', class extends HTMLElement {
    constructor() { super(); window.leaks.push(this.attachInternals().shadowRoot); } });</script>`;
  const page = await site.open(
    googlePage(MIXED).replace('<body>', `<body><script>leaks = []</script>${spy}`),
  );
  await allTagged(page, 5);
  const seen = await page
    .locator(OURS)
    .evaluateAll((hosts) =>
      hosts.map((host) => [host.outerHTML, host.shadowRoot, host.getBoundingClientRect().width].join()),
    );
  expect(seen[0]).toMatch(
    /^<genrelens-bar( style="(--(across|width|room): \d+px; ?)+")?><\/genrelens-bar>,,/,
  );
  expect([...new Set(seen.slice(1))]).toEqual(['<genrelens-tag corner="" leading=""></genrelens-tag>,,212']);
  expect(await page.evaluate('[leaks.length > 0, leaks.some(Boolean)]')).toEqual([true, false]);
  expect(await page.evaluate(`[find('Discussion'), find('Anyone else')]`)).toEqual([false, true]);

  await (await control(page, 'button', /^Shop/)).dispatchEvent('click');
  await (await control(page, 'button', /^Discussion/)).click({ modifiers: ['Shift'] });
  await expectLooks(page, 'hidden shown hidden hidden shown');
});

test('an opened tag gives the likely genres, the words and the source, by keyboard', async () => {
  const page = await site.open(googlePage(MIXED));
  await expectTags(page, MIXED_GENRES);
  const focused = page.locator('genrelens-tag button:focus');
  await page.getByRole('link', { name: /Steel Kettle 1/ }).focus();
  while ((await page.locator('[aria-label="Genre: Discussion"]:focus').count()) === 0)
    await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  const panel = await control(page, 'dialog', 'Genre: Discussion');
  await expect.poll(() => panel.innerText()).toMatch(/Discussion\s+\d+%.*title and snippet.*reddit/s);
  await page.keyboard.press('Escape');
  await panel.waitFor({ state: 'hidden' });
  expect(await focused.getAttribute('aria-label')).toBe('Genre: Discussion');
});

test('a tag shows doubt, a second genre and its source, and none where no genre fits', async () => {
  await overruleLabels(site.extension, {
    [MIXED[0].title]: label({ shop: 0.4, help: 0.25 }, { sure: false }),
    [MIXED[1].title]: label({ discussion: 0.6, help: 0.35 }),
    [MIXED[2].title]: label({ reference: 1 }, { source: 'user' }),
    [MIXED[3].title]: label({ shop: 0.9 }, { source: 'page' }),
    [MIXED[4].title]: label({ shop: 0.9 }, { sure: false, fits: false }),
  });
  const page = await site.open(googlePage(MIXED));
  await allTagged(page, 5);
  expect((await accessibleNames(page, 'button')).filter((name) => /genre/i.test(name))).toEqual([
    'Genre, unsure: Shop',
    'Genre: Discussion, Help',
    'Genre: Reference. Your own correction.',
    'Genre: Shop. Judged by the page itself.',
    'No genre. Give it one',
  ]);
  expect((await shadowTexts(page, 'genrelens-tag'))[0]).toBe('Shop?');
  const face = page.getByText('Give it a genre');
  expect(await face.evaluate((part) => part.checkVisibility({ opacityProperty: true }))).toBe(false);
  await pressButton(page, 'No genre');
  await page.getByText('This fits none').waitFor();

  await pressButton(page, /^Shop/);
  await expectLooks(page, 'dimmed hidden hidden shown hidden');
});

test('the bar says so when no result fits the palette', async () => {
  await overruleLabels(site.extension, {
    [shop().title]: label({ shop: 0.9 }, { sure: false, fits: false }),
  });
  const page = await site.open(googlePage([shop()]));
  await expect
    .poll(() => shadowTexts(page, 'genrelens-bar'))
    .toEqual(['No result fits the palette “Default”.']);
});

test('a double click on a genre corrects a tag once', async () => {
  const page = await site.open(googlePage([shop()]));
  await pressButton(page, 'Genre: Shop');
  const [help, tool] = [await control(page, 'button', 'This is: Help'), page.getByLabel('This is: Tool')];
  await pierce(page.getByText('Telling words'));
  await help.click();
  await control(page, 'button', 'Genre: Help. Your own correction.');
  await tool.hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await pressButton(page, 'Undo');
  await control(page, 'button', /^Genre: Shop$/);
});

test('opaque Google links are tagged from what is shown, and never requested', async () => {
  const href = '/goto?url=CAESaaaaaaaaaaaaaaaaaaaa%3D';
  const page = await site.open(
    googlePage([
      { ...reference(), href },
      { ...discussion(), href, shown: '40+ comments · 1 year ago', siteName: 'Reddit' },
    ]),
  );
  await expectTags(page, ['Reference', 'Discussion']);
  expect(site.extension.requests.filter(({ url }) => url.includes('/goto'))).toEqual([]);
});

test('wrapped Bing links are tagged by their targets', async () => {
  const wrap = (result) => ({
    ...result,
    href: `https://www.bing.com/ck/a?!&&p=1&u=a1${Buffer.from(result.url).toString('base64url')}&ntb=1`,
  });
  const broken = { ...shop(3), href: 'https://www.bing.com/ck/a?!&&p=1&u=a1aH' };
  const body = bingPage([...MIXED.map(wrap), broken], { extras: true });
  const page = await site.open(body, 'https://www.bing.com/search?q=kettle');
  await expectTags(page, [...MIXED_GENRES, 'Shop']);
  await pressButton(page, /^Reference/);
  await expectLooks(page, 'shown shown hidden hidden shown hidden hidden hidden');
});

test.each(['14', 'web'])('renamed classes do not lose the results under udm=%s', async (udm) => {
  const page = await site.open(googlePage(MIXED).replaceAll('class="', 'class="x'), `${SEARCH}&udm=${udm}`);
  await expectTags(page, MIXED_GENRES);
});

test('a layout that is not recognised is said to be so, and left as it was', async () => {
  const main = '<main><p><a href="https://example.org/">Something new</a></p></main>';
  const page = await site.open(`<!doctype html><body>${main}`);
  await expect
    .poll(() => shadowTexts(page, 'genrelens-bar'))
    .toEqual([expect.stringContaining('not recognised')]);
  expect(await page.locator('main').evaluate((element) => element.outerHTML)).toBe(main);
});

test('results that are added, replaced, cloned or stripped of their tag have one tag each', async () => {
  const page = await site.open(googlePage(MIXED, { next: '/search?q=kettle&start=10' }));
  await allTagged(page, 5);
  await page.evaluate(
    ([added, replacement]) => {
      const rows = document.querySelectorAll('.MjjYud');
      rows[0].outerHTML = replacement;
      rows[1].replaceWith(rows[1].cloneNode(true));
      rows[2].querySelector('genrelens-tag').remove();
      document.querySelector('#rso').insertAdjacentHTML('beforeend', added);
      const bar = document.querySelector('genrelens-bar');
      bar.replaceWith(bar.cloneNode(true));
    },
    [googleResult(shop(3)) + googleResult(reference(2)), googleResult(discussion(3))],
  );
  await expectTags(page, ['Discussion', ...MIXED_GENRES.slice(1), 'Shop', 'Reference']);
  expect(await shadowTexts(page, 'genrelens-bar')).toEqual(['Reference 2 Discussion 3 Shop 2']);

  await pressButton(page, /^Shop/);
  await page.evaluate(() => {
    const list = document.querySelector('#rso');
    list.replaceChildren(...list.cloneNode(true).childNodes);
  });
  await expectLooks(page, 'hidden hidden hidden shown hidden shown hidden');
  await allTagged(page, 7);
  expect(await page.locator('#pnnext').isVisible()).toBe(true);
});

test('results are tagged while the page still streams in', async () => {
  const html = googlePage(MIXED);
  const cut = html.indexOf('Buy now', html.indexOf('Steel Kettle 2'));
  const { page, finish } = await site.stream(html.slice(0, cut));
  await expectTags(page, [...MIXED_GENRES.slice(0, 3), '']);
  expect(await page.locator('genrelens-tag[pending]').count()).toBe(1);
  finish(html.slice(cut));
  await expectTags(page, MIXED_GENRES);
});

const [HEAD, REST] = googlePage(MIXED).split(/(?<=<body[^>]*>)/);
const TALL_HEADER = `<header>${'<p>A line of a header without its styles</p>'.repeat(60)}</header>`;

test.each([
  ['many lines', TALL_HEADER],
  [
    'one huge picture',
    '<header><p>Menu</p><div style="height:200vh;background:#000"></div><p>More</p></header>',
  ],
])('below a header of %s, the bar comes into view and shifts next to nothing', async (_, header) => {
  const { page, finish } = await site.stream(HEAD + header);
  finish(REST);
  await allTagged(page, 5);
  await nextPaint(page);
  const { y, height } = await page.locator('genrelens-bar').boundingBox();
  expect(y + height).toBeLessThanOrEqual(page.viewportSize().height);
  const shift = await page.evaluate(() => {
    const shifts = new PerformanceObserver(() => {});
    shifts.observe({ type: 'layout-shift', buffered: true });
    return shifts.takeRecords().reduce((sum, { value }) => sum + value, 0);
  });
  expect(shift).toBeLessThan(0.01);
});

test('a header that is tall only until its styles arrive leaves the bar above the results', async () => {
  const { page, finish } = await site.stream(HEAD + TALL_HEADER + REST.split('</body>')[0]);
  await page.locator('header genrelens-bar').waitFor({ state: 'attached' });
  finish('<style>header p + p { display: none }</style>');
  await page.locator('genrelens-bar + #rcnt').waitFor();
});

test.each([
  ['oklch(0.98 0.01 250)', 'light'],
  ['oklch(0.2 0.01 250)', 'dark'],
  ['color(display-p3 1 1 1)', 'light'],
  ['lab(15 -2 none)', 'dark'],
  ['color(srgb 0 0 0 / 0.1)', 'light'],
])('a ground of %s is %s', async (ground, scheme) => {
  const page = await site.open(googlePage(MIXED, { after: `<style>body { background: ${ground} }</style>` }));
  const tag = (await control(page, 'button', /^Genre/)).first();
  await expect.poll(() => tag.evaluate((button) => getComputedStyle(button).colorScheme)).toBe(scheme);
});

test('a result with a whole article for a snippet is tagged like the rest', async () => {
  const page = await site.open(googlePage([{ ...shop(), snippet: shop().snippet.repeat(400) }, reference()]));
  await expectTags(page, ['Shop', 'Reference']);
});

test('a new search without a page load starts afresh', async () => {
  const page = await site.open(googlePage(MIXED));
  await pressButton(page, /^Shop/);
  await page.evaluate(
    (results) => {
      history.pushState(null, '', '?q=teapot');
      document.querySelector('#rso').innerHTML = results;
    },
    googleResult(discussion(7)) + googleResult(shop(7)),
  );
  await expectTags(page, ['Discussion', 'Shop']);
  await expectLooks(page, 'shown shown');
  expect(await page.locator('genrelens-bar').count()).toBe(1);
});

test.each([360, 1280])(
  'at %i px tags are upright, and nothing of ours covers or widens the page',
  async (width) => {
    const page = await site.open(googlePage(MIXED, { extras: true }));
    await page.setViewportSize({ width, height: 700 });
    await allTagged(page, 5);
    await nextPaint(page);
    await revealShadowRoots(page);
    const faults = await page.locator(OURS).evaluateAll((hosts) =>
      hosts.flatMap((host) => {
        const box = host.getBoundingClientRect();
        const covered = [...document.querySelectorAll('h3, input, .VwiC3b')].filter((part) => {
          const other = part.getBoundingClientRect();
          return (
            box.left < other.right &&
            other.left < box.right &&
            box.top < other.bottom &&
            other.top < box.bottom
          );
        });
        let flipped = false;
        for (let at = host; at; at = at.parentElement)
          flipped = flipped !== new DOMMatrix(getComputedStyle(at).transform).d < 0;
        return covered.length > 0 || flipped || box.right > innerWidth ? host.parentElement.outerHTML : [];
      }),
    );
    expect(faults).toEqual([]);
    expect((await page.locator('genrelens-bar').boundingBox()).y).toBeLessThan(200);
    await pressButton(page, 'Filters and settings');
    const panel = await (await control(page, 'dialog', 'Filters and settings')).boundingBox();
    expect([panel.x >= 0, panel.x + panel.width <= width, panel.y + panel.height <= 700]).toEqual([
      true,
      true,
      true,
    ]);
  },
);

test.each([
  ['a dark page on a light system', { dark: true }, 'light'],
  ['a light right-to-left page on a dark system', { rtl: true }, 'dark'],
])('axe finds nothing on %s', async (_, options, colorScheme) => {
  const page = await site.open(googlePage(MIXED, { ...options, next: '/search?q=kettle&start=10' }));
  await page.emulateMedia({ colorScheme });
  await pressButton(page, /^Discussion/);
  for (const opener of [/^Genre/, 'Filters and settings']) {
    await pressButton(page, opener);
    await pierce(page.getByRole('dialog').getByRole('button'));
    expect(await axeViolations(page, OURS)).toEqual([]);
    await page.keyboard.press('Escape');
  }
  const ink = await page
    .getByRole('button', { name: /^Shop/ })
    .evaluate((chip) => getComputedStyle(chip).color);
  expect(Number(ink.match(/\d+/)[0]) > 128).toBe(Boolean(options.dark));
});

test('a genre’s name keeps its order on a right-to-left page', async () => {
  const genre = { id: 'answers', name: 'Q&A (3)', colour: '#3b82f6', icon: 'tag' };
  await overruleLabels(site.extension, { [shop().title]: label({ answers: 1 }) }, [genre]);
  const page = await site.open(googlePage([shop()], { rtl: true }));
  await control(page, 'button', 'Q&A (3), 1 result');
  const inOrder = await page.getByText(genre.name).evaluateAll((names) =>
    names.map(({ firstChild }) => {
      const lefts = [...firstChild.data].map((_, index) => {
        const range = new Range();
        range.setStart(firstChild, index);
        range.setEnd(firstChild, index + 1);
        return range.getBoundingClientRect().left;
      });
      return lefts.every((left, index) => index === 0 || left > lefts[index - 1]);
    }),
  );
  expect(inOrder).toEqual([true, true]);
});

test('a strict content security policy takes no style away', async () => {
  const headers = {
    'content-security-policy': "default-src 'none'; style-src 'self'; require-trusted-types-for 'script'",
  };
  const page = await site.open({ headers, body: googlePage(MIXED) });
  await pressButton(page, /^Shop/);
  await expectLooks(page, 'shown hidden hidden shown hidden');
  const badge = page.locator('.badge').first();
  expect(await badge.evaluate((part) => getComputedStyle(part).borderRadius)).toBe('10px');
});
