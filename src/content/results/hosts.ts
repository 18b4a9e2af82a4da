import type { Slot } from '../../engines/results.ts';
import { ShadowHost } from '../../ui/shadow-host.ts';
import theme from '../../ui/theme.css?inline';
import controls from './controls.css?inline';

export const TAG = 'genrelens-tag';
export const BAR = 'genrelens-bar';
/** On a result's container: what is done to it, and never why. See marks.css. */
export const MARK = 'data-genrelens';

const NEIGHBOUR = {
  beforebegin: 'previousElementSibling',
  afterbegin: 'firstElementChild',
  beforeend: 'lastElementChild',
  afterend: 'nextElementSibling',
} as const;

const created = new WeakSet<Node>();

/** False for a copy that the page has made. */
export const isOurHost = (node: Node): boolean => created.has(node);

/** What a tag and the bar have in common: an element of ours among the engine's. */
export class Host extends ShadowHost {
  constructor(name: string, css: string) {
    super(name, theme + controls + css);
    created.add(this.element);
  }

  /** Does nothing if it is there already: moving it would close what it has open. */
  protected seat({ element, position }: Slot): void {
    if (element[NEIGHBOUR[position]] !== this.element) element.insertAdjacentElement(position, this.element);
  }
}

/** Clears what is not `ours`: copies that the page made of our nodes, or what an earlier version left. */
export function removeStrays(ours: ReadonlySet<Element>): void {
  for (const element of document.querySelectorAll(`${TAG}, ${BAR}, [${MARK}]`)) {
    if (ours.has(element)) continue;
    if (element.hasAttribute(MARK)) element.removeAttribute(MARK);
    else element.remove();
  }
}
