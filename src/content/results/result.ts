import type { WebDocument } from '../../core/document/document.ts';
import type { FoundResult } from '../../engines/results.ts';
import type { Label, PaletteSummary } from '../../messages/label.ts';
import type { Treatment } from './filter.ts';
import { MARK } from './hosts.ts';
import { TagHost } from './tag-host.tsx';

/** One result on the page, with its tag and with what has been done to it. */
export class Result {
  readonly container: HTMLElement;
  readonly tag = new TagHost();
  document: WebDocument;
  link: string | undefined;
  label: Label | undefined;
  treatment: Treatment | undefined;
  /** Is only dimmed because the news that it should be hidden came late. */
  spared = false;
  /** Belongs at the top of the list. */
  raised = false;
  /** May still be kept out of sight while it waits for its label. */
  patient = true;
  /** How firmly the user has seen it where it stands. */
  #exposure: 'none' | 'untagged' | 'settled' = 'none';

  constructor({ container, document }: FoundResult) {
    this.container = container;
    this.document = document;
  }

  /** Follows the page, which may have changed the result or thrown the tag out. */
  follow({ document, link, tagSlot }: FoundResult, streaming: boolean): void {
    this.document = document;
    this.link = link;
    // While the page streams in, the right place may only just have arrived.
    if (streaming || !this.container.contains(this.tag.element)) this.tag.follow(tagSlot);
  }

  show(label: Label, palette: PaletteSummary): void {
    this.label = label;
    this.tag.show({ document: this.document, label, palette });
  }

  /** It has no treatment yet. If that could hide or move it, it stays unseen for as long as it is patient. */
  wait(mayMove: boolean): void {
    const veiled = mayMove && this.patient && this.#exposure === 'none';
    if (!veiled) this.#exposure = 'untagged';
    this.#mark(veiled ? 'waiting' : undefined);
  }

  /** Nothing that the user has seen moves or vanishes unasked: it is dimmed instead. */
  treat(wanted: Treatment, underPointer: boolean): void {
    const rearranges = wanted === 'hide' || wanted === 'top';
    const late =
      this.#exposure === 'settled' || (this.#exposure === 'untagged' && rearranges && this.isInView());
    const wasHidden = this.treatment === 'hide';
    if (!late) this.raised = wanted === 'top';
    this.spared = late && wanted === 'hide' && !wasHidden;
    if (this.spared) this.treatment = 'dim';
    else if (!(late && wasHidden && underPointer)) this.treatment = wanted;
    this.#exposure = 'settled';
    this.#mark(this.treatment === 'plain' || this.treatment === 'top' ? undefined : this.treatment);
  }

  /** The user asked for a change, so the next treatment applies in full. */
  unsettle(): void {
    this.#exposure = 'none';
  }

  isInView(): boolean {
    const { top, bottom } = this.container.getBoundingClientRect();
    return bottom > 0 && top < innerHeight;
  }

  remove(): void {
    this.tag.remove();
    this.#mark(undefined);
  }

  #mark(value: string | undefined): void {
    if (!value) this.container.removeAttribute(MARK);
    else if (this.container.getAttribute(MARK) !== value) this.container.setAttribute(MARK, value);
  }
}
