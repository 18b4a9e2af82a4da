import type { BarSlot, Slot, TagSlot } from './results.ts';

const NEIGHBOUR = {
  beforebegin: 'previousElementSibling',
  afterbegin: 'firstElementChild',
  beforeend: 'lastElementChild',
  afterend: 'nextElementSibling',
} as const;

/** The least room between the bar and the edge of the window. */
const GUTTER = 12;
/** In a lower window, the engine's own header may rightly fill the first screen. */
const LEAST_SCREEN = 600;

/** Puts a host in its slot, unless it is there: moving it would close what it has open. */
function seat(host: HTMLElement, { element, position }: Slot): void {
  if (element[NEIGHBOUR[position]] !== host) element.insertAdjacentElement(position, host);
}

export function seatTag(host: HTMLElement, slot: TagSlot): void {
  host.toggleAttribute('corner', Boolean(slot.corner));
  host.toggleAttribute('leading', slot.position === 'beforebegin');
  seat(host, slot);
}

function startsAbove(limit: number, element: Element): boolean {
  const { top, height } = element.getBoundingClientRect();
  return height > 0 && top <= limit && !/absolute|fixed/.test(getComputedStyle(element).position);
}

/** The last part of a block that starts above the limit, as far down as plain blocks lead. */
function lastPartAbove(limit: number, block: Element): Element {
  const { display, overflow } = getComputedStyle(block);
  const isPlain = /^(block|list-item)$/.test(display) && overflow === 'visible' && !block.matches('a, p');
  const part = isPlain && [...block.children].findLast((child) => startsAbove(limit, child));
  return part ? lastPartAbove(limit, part) : block;
}

/**
 * A block that no description foresaw may push the bar off the first screen. It then moves up no further
 * than it must, since all that follows it moves too.
 */
function raiseIntoView(bar: HTMLElement): void {
  const limit = Math.max(innerHeight, LEAST_SCREEN) - scrollY - bar.offsetHeight;
  let above: Element | null = bar;
  while (above && above !== document.body && !startsAbove(limit, above))
    above = above.previousElementSibling ?? above.parentElement;
  if (!above || above === bar) return;
  if (above.contains(bar)) seat(bar, { element: above, position: 'afterbegin' });
  else seat(bar, { element: lastPartAbove(limit, above), position: 'beforebegin' });
}

/** The bar often stands outside the column of results, and takes its edges as `--across` and `--width`. */
function align(bar: HTMLElement, column: Element, inset: number): void {
  const [own, box] = [bar.getBoundingClientRect(), column.getBoundingClientRect()];
  if (box.width === 0) return;
  const left = Math.max(box.left + inset, GUTTER - scrollX);
  const right = Math.min(box.right - inset, document.documentElement.clientWidth - GUTTER - scrollX);
  const gap =
    getComputedStyle(bar.parentElement ?? bar).direction === 'rtl' ? right - own.right : left - own.left;
  const across = Number.parseFloat(bar.style.getPropertyValue('--across')) || 0;
  bar.style.setProperty('--across', `${Math.round(across + gap)}px`);
  bar.style.setProperty('--width', `${Math.round(right - left)}px`);
}

const seated = new WeakMap<HTMLElement, { slot: BarSlot; observer: ResizeObserver; parsed: boolean }>();

/** Seats the bar and keeps it in view and in line. An observer measures after layout, so none is forced. */
export function seatBar(bar: HTMLElement, slot: BarSlot): void {
  const last = seated.get(bar);
  const isThere = bar.isConnected && last?.slot.element === slot.element;
  const parsed = document.readyState !== 'loading';
  if (isThere && last.slot.column === slot.column && last.parsed === parsed) return;
  if (!isThere) seat(bar, slot);
  last?.observer.disconnect();
  const observer = new ResizeObserver(() => {
    if (!bar.isConnected) return observer.disconnect();
    // A header may be tall only until its styles arrive, at the end of the page.
    if (parsed) raiseIntoView(bar);
    if (slot.column) align(bar, slot.column, slot.inset ?? 0);
  });
  // The column also moves without changing its size, when the window does.
  for (const element of [document.documentElement, slot.column]) if (element) observer.observe(element);
  seated.set(bar, { slot, observer, parsed });
}
