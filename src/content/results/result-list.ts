import type { FoundResult } from '../../engines/results.ts';
import type { Label } from '../../messages/label.ts';
import type { Treatment } from './filter.ts';
import type { Labels } from './labels.ts';
import { Order } from './order.ts';
import { Result } from './result.ts';

/** How long a result may stay unseen. With the frame that then shows it, that is under 200 ms. */
const PATIENCE_MS = 170;

/** The results that are on the page now, each with exactly one tag. */
export class ResultList {
  all: Result[] = [];
  #order = new Order();
  #onChange: () => void;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  /** Matches the list to what the page holds now. */
  follow(found: FoundResult[], streaming: boolean): void {
    const leftOver = new Map(this.all.map((result) => [result.container, result]));
    const added: Result[] = [];
    this.all = found.map((now) => {
      let result = leftOver.get(now.container);
      // A page may reuse a container for another result.
      if (result && result.document.title === now.document.title) leftOver.delete(now.container);
      else {
        result = new Result(now);
        added.push(result);
      }
      result.follow(now, streaming);
      return result;
    });
    for (const result of leftOver.values()) result.remove();
    // Patience ends only with a frame, so that a label which comes before that frame is still in time.
    if (added.length > 0)
      setTimeout(() => requestAnimationFrame(() => this.#stopWaiting(added)), PATIENCE_MS);
  }

  show(labels: Labels): void {
    for (const result of this.all) {
      const label = labels.of(result.document);
      if (label && labels.palette && label !== result.label) result.show(label, labels.palette);
    }
  }

  /** `decide` is absent while the user's choice is still unknown. */
  treat(decide: ((label: Label) => Treatment) | undefined, mayMove: boolean): void {
    const underPointer = this.#isUnderPointer();
    for (const result of this.all) {
      if (decide && result.label) result.treat(decide(result.label), underPointer);
      else result.wait(mayMove);
    }
    this.#order.arrange(this.all);
  }

  unsettle(): void {
    for (const result of this.all) result.unsettle();
  }

  clear(): void {
    this.#order.restore();
    this.follow([], false);
  }

  /** Matters only to a hidden result, which must not come back and push others away from under the pointer. */
  #isUnderPointer(): boolean {
    if (!this.all.some(({ treatment }) => treatment === 'hide')) return false;
    let list = this.all[0].container.parentElement;
    while (list && !list.contains(this.all[this.all.length - 1].container)) list = list.parentElement;
    if (!list?.matches(':hover')) return false;
    list.addEventListener('pointerleave', this.#onChange, { once: true });
    return true;
  }

  #stopWaiting(results: Result[]): void {
    for (const result of results) result.patient = false;
    if (results.some(({ treatment }) => !treatment)) this.#onChange();
  }
}
