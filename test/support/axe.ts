import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { revealShadowRoots } from './shadow.ts';

/**
 * What axe finds wrong, one line for each element, closed shadow roots included. On a page that is not ours,
 * `within` selects the parts that are, such as `genrelens-tag, genrelens-bar`.
 */
export async function axeViolations(page: Page, within?: string): Promise<string[]> {
  await revealShadowRoots(page);
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(
    (selector) => (window as unknown as { axe: typeof axe }).axe.run(selector ?? document),
    within,
  );
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
}
