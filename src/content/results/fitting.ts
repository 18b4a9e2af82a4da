import { colourSchemeAt } from '../colour-scheme.ts';
import type { BarHost } from './bar-host.ts';
import type { ResultList } from './result-list.ts';

const count = (name: string): number => document.getElementsByTagName(name).length;

/** A small page with hardly any styles of its own. */
const isQuickToLayOut = (): boolean => count('style') <= 3 && count('*') < 1100;

/** Fits the bar and the tags to the page's shape and colours, after layout: then measuring is free, and unseen. */
export class Fitting {
  #observer = new ResizeObserver(() => this.#fit());
  #frame = requestAnimationFrame(() => this.#beforeLayout());

  constructor(
    private bar: BarHost,
    private results: ResultList,
  ) {}

  /** In the next frame, and whenever the page changes its size. */
  plan(): void {
    this.#observer.disconnect();
    // The column also moves without changing its size, when the window does.
    for (const element of [document.documentElement, this.bar.column])
      if (element) this.#observer.observe(element);
  }

  stop(): void {
    this.#observer.disconnect();
    cancelAnimationFrame(this.#frame);
  }

  #fit(): void {
    const { bar, results } = this;
    bar.adjust();
    const scheme = colourSchemeAt(bar.element.parentElement ?? document.body);
    for (const { body } of [bar, ...results.all.map(({ tag }) => tag)]) body.style.colorScheme = scheme;
  }

  /** Chromium counts a move after layout as a shift, although nobody sees it. Where it is cheap, we come first. */
  #beforeLayout(): void {
    if (document.body && isQuickToLayOut()) this.bar.adjust();
    if (document.readyState === 'loading') this.#frame = requestAnimationFrame(() => this.#beforeLayout());
  }
}
