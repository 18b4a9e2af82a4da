import type { Slot } from '../../engines/results.ts';
import { createShadowHost, type ShadowHost } from '../../ui/shadow-host.ts';
import theme from '../../ui/theme.css?inline';
import teach from '../teach/teach.css?inline';
import bar from './bar.css?inline';
import controls from './controls.css?inline';
import tag from './tag.css?inline';

export const TAG = 'genrelens-tag';
export const BAR = 'genrelens-bar';
/** On a result's container: what is done to it, and never why. See marks.css. */
export const MARK = 'data-genrelens';

const SHARED = theme + controls + teach;

export const createTagHost = (): ShadowHost => createShadowHost(TAG, SHARED + tag);
export const createBarHost = (): ShadowHost => createShadowHost(BAR, SHARED + bar);

/** Clears what is not `ours`: copies that the page made of our nodes, or what an earlier version left. */
export function removeStrays(ours: ReadonlySet<Element>): void {
  for (const element of document.querySelectorAll(`${TAG}, ${BAR}, [${MARK}]`)) {
    if (ours.has(element)) continue;
    if (element.hasAttribute(MARK)) element.removeAttribute(MARK);
    else element.remove();
  }
}

const NEIGHBOUR = {
  beforebegin: 'previousElementSibling',
  afterbegin: 'firstElementChild',
  beforeend: 'lastElementChild',
  afterend: 'nextElementSibling',
} as const;

/** Puts a host in its slot, unless it is there: moving it would close what it has open. */
export function seat(host: HTMLElement, { element, position }: Slot): void {
  if (element[NEIGHBOUR[position]] !== host) element.insertAdjacentElement(position, host);
}
