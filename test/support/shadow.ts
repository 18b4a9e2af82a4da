import type { Locator, Page } from 'playwright-core';
import { until } from './until.ts';

interface DomNode {
  backendNodeId: number;
  shadowRootType?: string;
  children?: DomNode[];
  shadowRoots?: DomNode[];
}

function closedRoots(node: DomNode): DomNode[] {
  const below = [...(node.shadowRoots ?? []), ...(node.children ?? [])].flatMap(closedRoots);
  return node.shadowRootType === 'closed' ? [node, ...below] : below;
}

export const EXPOSE_ROOT = `function () {
  Object.defineProperty(this.host, 'shadowRoot', { value: this, configurable: true });
}`;

/**
 * Lets locators, `page.evaluate` and axe see into the closed shadow roots that exist now, by way of the
 * DevTools protocol. The extension's own world is left alone. Check that a root is closed before calling this.
 */
export async function revealShadowRoots(page: Page): Promise<void> {
  // Playwright makes the world of its locators on first use.
  await page.locator('html').count();
  const session = await page.context().newCDPSession(page);
  const { frame } = (await session.send('Page.getFrameTree')).frameTree;
  const worlds: number[] = [];
  session.on('Runtime.executionContextCreated', ({ context }) => {
    const isOurs = context.auxData?.isDefault || context.name.includes('playwright');
    if (isOurs && context.auxData?.frameId === frame.id) worlds.push(context.id);
  });
  await session.send('Runtime.enable');
  const { root } = await session.send('DOM.getDocument', { depth: -1, pierce: true });
  const exposures = closedRoots(root).flatMap(({ backendNodeId }) =>
    worlds.map(async (executionContextId) => {
      const { object } = await session.send('DOM.resolveNode', { backendNodeId, executionContextId });
      await session.send('Runtime.callFunctionOn', {
        objectId: object.objectId,
        functionDeclaration: EXPOSE_ROOT,
      });
    }),
  );
  // A root may leave the page in the meantime.
  await Promise.allSettled(exposures);
  await session.detach();
}

/** Waits until `locator` matches, be it inside a closed shadow root, and hands it back for use. */
export async function pierce(locator: Locator): Promise<Locator> {
  await until(String(locator), async () => {
    await revealShadowRoots(locator.page());
    return locator.count();
  });
  return locator;
}

/** A real click on the first button of this accessible name. */
export async function pressButton(page: Page, name: string | RegExp): Promise<void> {
  await (await pierce(page.getByRole('button', { name }))).first().click();
}

/** Runs in the page. */
export function textsInRoots(hosts: Element[]): string[] {
  return hosts.map((host) =>
    [...(host.shadowRoot?.querySelectorAll<HTMLElement>(':host > :not(style)') ?? [])]
      .map((part) => part.innerText)
      .join(' ')
      .replace(/\s+/g, ' ')
      .trim(),
  );
}

/** The rendered text in the shadow root of each element that `selector` matches, in document order. */
export async function shadowTexts(page: Page, selector: string): Promise<string[]> {
  await revealShadowRoots(page);
  return page.locator(selector).evaluateAll(textsInRoots);
}

/** The names of all that has this role in the browser's own accessibility tree: what a screen reader meets. */
export async function accessibleNames(page: Page, role: string): Promise<string[]> {
  const session = await page.context().newCDPSession(page);
  const { nodes } = await session.send('Accessibility.getFullAXTree');
  await session.detach();
  return nodes.filter((node) => !node.ignored && node.role?.value === role).map((node) => node.name?.value);
}
