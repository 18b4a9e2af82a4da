import type { Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { BUILT_IN_ENGINES } from '../../src/engines/built-in.ts';
import { type Extension, launch } from '../support/browser.ts';
import { type Capture, captures } from '../support/captures.ts';
import { describeWithData } from '../support/shared.ts';
import { nextPaint } from './results/site.ts';

/** For each tag, the text of the widest element that holds it and no other tag. */
const textsAroundTags = (page: Page) =>
  page.locator('genrelens-tag:not([pending])').evaluateAll((tags) =>
    tags.map((tag) => {
      let box: Element = tag;
      while (box.parentElement?.querySelectorAll('genrelens-tag').length === 1) box = box.parentElement;
      return box.textContent.replace(/\s/g, '');
    }),
  );

async function expectOneTagEach(page: Page, { results }: Capture) {
  const titles = results.map(({ title }) => expect.stringContaining(title.replace(/\s/g, '')));
  await expect.poll(() => textsAroundTags(page)).toEqual(titles);
  await expect.poll(() => page.locator('genrelens-bar').count()).toBe(1);
  expect(await page.locator('genrelens-tag').count()).toBe(results.length);
}

/** What is wrong with the places of the bar and the tags. It runs in the page. */
function misplacements(): string[] {
  const faults: string[] = [];
  const isOnTop = (element: Element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2) === element;
  };
  const overlaps = (a: Element, b: Element) => {
    const [one, other] = [a.getBoundingClientRect(), b.getBoundingClientRect()];
    const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
    return across > 1 && Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 1;
  };
  const bar = document.querySelector('genrelens-bar') as Element;
  // A field that takes the focus may have scrolled the page.
  scrollTo({ top: 0, behavior: 'instant' });
  if (!isOnTop(bar)) faults.push('the bar is out of view');
  const column = document.querySelector('#center_col, #b_results')?.getBoundingClientRect();
  if (column && Math.abs(column.left - bar.getBoundingClientRect().left) > 21)
    faults.push('the bar is out of line');
  document.querySelectorAll('genrelens-tag').forEach((tag, at) => {
    tag.scrollIntoView({ block: 'center', behavior: 'instant' });
    let upright = 1;
    for (let part: Element | null = tag; part; part = part.parentElement)
      upright *= new DOMMatrix(getComputedStyle(part).transform).d;
    if (upright < 0) faults.push(`tag ${at} is upside down`);
    if (tag.closest('a')) faults.push(`tag ${at} is in a link`);
    // Without its scripts, a page may never reveal its results.
    const isShown = tag.parentElement?.checkVisibility({ visibilityProperty: true });
    if (isShown && !isOnTop(tag)) faults.push(`tag ${at} is covered`);
    const headings = [...(tag.parentElement?.querySelectorAll('h2, h3') ?? [])];
    if (headings.some((heading) => overlaps(tag, heading))) faults.push(`tag ${at} covers a title`);
  });
  return faults;
}

describeWithData('saved result pages in the browser', () => {
  const all = captures();
  let extension: Extension;
  let page: Page;
  let current: Capture;

  beforeAll(async () => {
    extension = await launch({
      grantOnRequest: true,
      route: (url) => (url === current?.url ? { body: current.html() } : undefined),
    });
    page = await extension.openOptions();
    for (const { name } of BUILT_IN_ENGINES.filter(({ sites }) => sites.length > 0)) {
      const off = page.getByRole('switch', { name, checked: false });
      if (await off.count()) await off.click();
      await page.getByRole('switch', { name, checked: true }).waitFor();
    }
    // Pictures and linked styles are not part of a saved page.
    await page.route(
      () => true,
      (route) => (route.request().isNavigationRequest() ? route.continue() : route.abort()),
    );
  });
  afterAll(() => extension?.close());

  test.each(all)('$name has one well-placed tag on each result, also after a re-render', async (capture) => {
    current = capture;
    await page.setViewportSize({ width: capture.device === 'mobile' ? 360 : 1280, height: 800 });
    await page.goto(capture.url);
    await expectOneTagEach(page, capture);
    await nextPaint(page);
    expect(await page.evaluate(misplacements)).toEqual([]);

    await page.evaluate(() => {
      const copy = document.body.cloneNode(true) as HTMLElement;
      for (const ours of copy.querySelectorAll('genrelens-tag, genrelens-bar')) ours.remove();
      document.body.replaceChildren(...copy.childNodes);
    });
    await expectOneTagEach(page, capture);
  });
});
