import { createShadowHost, type ShadowHost } from '../../ui/shadow-host.ts';
import theme from '../../ui/theme.css?inline';
import bar from './bar.css?inline';
import controls from './controls.css?inline';
import tag from './tag.css?inline';

export const TAG = 'genrelens-tag';
export const BAR = 'genrelens-bar';
/** On a result's container: what is done to it, and never why. See marks.css. */
export const MARK = 'data-genrelens';

const SHARED = theme + controls;

const created = new WeakSet<Node>();

function create(name: string, css: string): ShadowHost {
  const made = createShadowHost(name, SHARED + css);
  created.add(made.host);
  return made;
}

export const createTagHost = (): ShadowHost => create(TAG, tag);
export const createBarHost = (): ShadowHost => create(BAR, bar);

/** False for a copy that the page has made. */
export const isOurHost = (node: Node): boolean => created.has(node);

/** Clears what is not `ours`: copies that the page made of our nodes, or what an earlier version left. */
export function removeStrays(ours: ReadonlySet<Element>): void {
  for (const element of document.querySelectorAll(`${TAG}, ${BAR}, [${MARK}]`)) {
    if (ours.has(element)) continue;
    if (element.hasAttribute(MARK)) element.removeAttribute(MARK);
    else element.remove();
  }
}
