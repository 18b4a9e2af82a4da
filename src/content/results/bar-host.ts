import type { BarSlot } from '../../engines/results.ts';
import css from './bar.css?inline';
import { BAR, Host } from './hosts.ts';

/** That of the bar's first line, as in bar.css. */
const HEIGHT = 44;
/** The least room between the bar and the edge of the window. */
const GUTTER = 12;
/** In a lower window, the engine's own header may rightly fill the first screen. */
const LEAST_SCREEN = 600;

const topOf = (element: Element): number => element.getBoundingClientRect().top;

const takesRoom = (element: Element): boolean =>
  element.getBoundingClientRect().height > 0 && !/absolute|fixed/.test(getComputedStyle(element).position);

const startsAbove = (limit: number, element: Element): boolean =>
  topOf(element) <= limit && takesRoom(element);

/** The last part of a block that starts above the limit, as far down as plain blocks lead. */
function lastPartAbove(limit: number, block: Element): Element {
  const { display, overflow } = getComputedStyle(block);
  const isPlain = /^(block|list-item)$/.test(display) && overflow === 'visible' && !block.matches('a, p');
  const part = isPlain && [...block.children].findLast((child) => startsAbove(limit, child));
  return part ? lastPartAbove(limit, part) : block;
}

/** How far a page has come that is still streaming in. */
function endOf(block: Element): Element {
  const part = [...block.children].findLast(takesRoom);
  return part ? endOf(part) : block;
}

/** The `<genrelens-bar>` of a page, and where it stands. */
export class BarHost extends Host {
  #slot: BarSlot | undefined;
  /** It has left its slot, which is off the first screen. */
  #raised = false;

  constructor() {
    super(BAR, css);
    this.element.toggleAttribute('blank', true);
  }

  reveal(): void {
    this.element.removeAttribute('blank');
  }

  get column(): Element | undefined {
    return this.#slot?.column;
  }

  follow(slot: BarSlot | undefined): void {
    const isThere = this.element.isConnected && (this.#raised || slot?.element === this.#slot?.element);
    this.#slot = slot;
    if (!isThere) this.#returnToSlot();
  }

  /** Keeps the bar in view and in line. It measures the page, so it belongs between layout and paint. */
  adjust(): void {
    const slot = this.#slot;
    const limit = Math.max(innerHeight, LEAST_SCREEN) - scrollY - HEIGHT;
    // A header may be tall only until its styles arrive, at the end of the page.
    if (this.#raised && slot && topOf(slot.element) <= limit) this.#returnToSlot();
    if (this.element.isConnected) this.#raise(this.element, limit);
    // Room that is made only after the first screen was painted would shift that screen.
    else if (document.readyState === 'loading') this.#raise(endOf(document.body), limit);
    if (slot?.column) this.#align(slot.column, slot.inset ?? 0);
  }

  #returnToSlot(): void {
    this.#raised = false;
    if (this.#slot) this.seat(this.#slot);
  }

  /** If `place` is below the limit, the bar goes up from it no further than it must, since all that follows moves. */
  #raise(place: Element, limit: number): void {
    let above: Element | null = place;
    while (above && above !== document.body && !startsAbove(limit, above))
      above = above.previousElementSibling ?? above.parentElement;
    if (!above || above === place) return;
    this.#raised = true;
    if (above.contains(place)) this.seat({ element: above, position: 'afterbegin' });
    else this.seat({ element: lastPartAbove(limit, above), position: 'beforebegin' });
  }

  /** The bar often stands outside the column of results. It starts where that does, and may go on beyond it. */
  #align(column: Element, inset: number): void {
    const { element } = this;
    const parent = element.parentElement ?? element;
    const [own, box, around] = [element, column, parent].map((part) => part.getBoundingClientRect());
    if (box.width === 0) return;
    const inWindow = (x: number): number =>
      Math.min(Math.max(x, GUTTER - scrollX), document.documentElement.clientWidth - GUTTER - scrollX);
    const [left, right] = [inWindow(box.left + inset), inWindow(box.right - inset)];
    const [gap, room] =
      getComputedStyle(parent).direction === 'rtl'
        ? [right - own.right, right - inWindow(around.left)]
        : [left - own.left, inWindow(around.right) - left];
    const across = Number.parseFloat(element.style.getPropertyValue('--across')) || 0;
    const sizes = { across: across + gap, width: right - left, room: Math.max(room, right - left) };
    for (const [name, size] of Object.entries(sizes))
      element.style.setProperty(`--${name}`, `${Math.round(size)}px`);
  }
}
