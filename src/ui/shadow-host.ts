/** A page can define our element names; an element born outside it never lets such a class see its root. */
const nursery = document.implementation.createHTMLDocument();

export interface ShadowHost {
  host: HTMLElement;
  /** Where to render. */
  body: HTMLElement;
}

/** An element for a web page whose contents that page can neither read, restyle nor operate. */
export function createShadowHost(name: string, css: string): ShadowHost {
  const host = nursery.createElement(name);
  const root = host.attachShadow({ mode: 'closed' });
  const body = nursery.createElement('div');
  root.append(Object.assign(nursery.createElement('style'), { textContent: css }), body);
  for (const type of ['click', 'change', 'input', 'submit', 'keydown', 'keyup', 'keypress', 'mousedown']) {
    root.addEventListener(type, (event) => event.isTrusted || event.stopPropagation(), true);
    // Engines take keys for their search box, and a click in a result for a click on its link.
    root.addEventListener(type, (event) => event.stopPropagation());
  }
  return { host: document.adoptNode(host), body };
}

/** Whether an element stands on a dark ground. Engines choose their theme whatever the system prefers. */
export function colourSchemeAt(start: Element | null): 'light' | 'dark' {
  for (let element = start; element; element = element.parentElement) {
    const channels = getComputedStyle(element).backgroundColor.match(/[\d.]+/g) ?? [0, 0, 0, 0];
    const [red, green, blue, alpha = 1] = channels.map(Number);
    if (alpha > 0.5) return 0.3 * red + 0.59 * green + 0.11 * blue < 128 ? 'dark' : 'light';
  }
  // Nothing is painted, so the browser's canvas shows, and text is set to stand out from it.
  const [, green] = getComputedStyle(start ?? document.documentElement).color.match(/\d+/g) ?? [];
  return Number(green) > 160 ? 'dark' : 'light';
}
