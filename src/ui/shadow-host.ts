import { render } from 'preact';

/** A page can define our element names; an element born outside it never lets such a class see its root. */
const nursery = document.implementation.createHTMLDocument();

const GUARDED = ['click', 'change', 'input', 'submit', 'keydown', 'keyup', 'keypress', 'mousedown'];

const stop = (event: Event): void => event.stopPropagation();
const stopForged = (event: Event): unknown => event.isTrusted || stop(event);

/** An element for a web page whose contents that page can neither read, restyle nor operate. */
export class ShadowHost {
  readonly element: HTMLElement;
  /** Where to render. */
  readonly body: HTMLElement = nursery.createElement('div');

  constructor(name: string, css: string) {
    const element = nursery.createElement(name);
    const root = element.attachShadow({ mode: 'closed' });
    root.append(Object.assign(nursery.createElement('style'), { textContent: css }), this.body);
    for (const type of GUARDED) {
      root.addEventListener(type, stopForged, true);
      // Engines take keys for their search box, and a click in a result for a click on its link.
      root.addEventListener(type, stop);
    }
    this.element = document.adoptNode(element);
  }

  remove(): void {
    render(null, this.body);
    this.element.remove();
  }
}
