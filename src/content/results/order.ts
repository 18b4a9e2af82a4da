import type { Result } from './result.ts';

const precedes = (a: Node, b: Node): boolean =>
  Boolean(a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_FOLLOWING);

/** Moves results to the top in the page itself, so that keyboard and screen reader meet the same order. */
export class Order {
  #raised = new Set<Result>();
  /** Where each moved result came from. */
  #homes = new Map<Element, Comment>();

  arrange(results: Result[]): void {
    const raised = results.filter((result) => result.raised);
    const unchanged =
      raised.length === this.#raised.size &&
      raised.every((result) => this.#raised.has(result)) &&
      [...this.#homes.values()].every((home) => home.isConnected);
    if (unchanged) return;
    this.restore();
    this.#raised = new Set(raised);
    const inPageOrder = results
      .filter(({ container }) => container.isConnected)
      .sort((a, b) => (precedes(a.container, b.container) ? -1 : 1));
    let firstOther: Element | undefined;
    for (const { container, raised } of inPageOrder) {
      if (!raised) firstOther ??= container;
      if (!raised || !firstOther) continue;
      const home = new Comment();
      this.#homes.set(container, home);
      container.replaceWith(home);
      firstOther.before(container);
    }
  }

  restore(): void {
    for (const [container, home] of this.#homes) {
      if (container.isConnected) home.replaceWith(container);
      else home.remove();
    }
    this.#homes.clear();
    this.#raised.clear();
  }
}
