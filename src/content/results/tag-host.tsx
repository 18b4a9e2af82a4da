import { hydrate, render } from 'preact';
import { carriedGenres } from '../../core/model/verdict.ts';
import type { TagSlot } from '../../engines/results.ts';
import type { PaletteSummary } from '../../messages/label.ts';
import { Host, TAG } from './hosts.ts';
import css from './tag.css?inline';
import { Tag, type TagProps } from './tag.tsx';

const patterns = new WeakMap<PaletteSummary, Map<string, Element>>();

/** The markup of a tag that nobody has touched. Many look alike, and a copy costs a fraction of a rendering. */
function copyOfTag(props: TagProps): NodeListOf<ChildNode> {
  const { label, palette } = props;
  const look = [label.source, label.sure, ...carriedGenres(label)].join();
  const known = patterns.get(palette) ?? new Map<string, Element>();
  let pattern = known.get(look);
  if (!pattern) {
    pattern = document.createElement('div');
    render(<Tag {...props} />, pattern);
    patterns.set(palette, known.set(look, pattern));
  }
  return pattern.cloneNode(true).childNodes;
}

/** The `<genrelens-tag>` of one result. It is plain markup until the user reaches for it. */
export class TagHost extends Host {
  #props: TagProps | undefined;
  #awake = false;

  constructor() {
    super(TAG, css);
    this.element.toggleAttribute('pending', true);
    // A screen reader may click what was neither pointed at nor focused.
    for (const type of ['pointerover', 'focusin', 'click'])
      this.body.addEventListener(type, () => this.#wake(), true);
  }

  follow(slot: TagSlot): void {
    this.element.toggleAttribute('corner', Boolean(slot.corner));
    this.element.toggleAttribute('leading', slot.position === 'beforebegin');
    this.seat(slot);
  }

  show(props: TagProps): void {
    this.#props = props;
    if (this.#awake) render(<Tag {...props} />, this.body);
    else this.body.replaceChildren(...copyOfTag(props));
    this.element.removeAttribute('pending');
  }

  #wake(): void {
    if (this.#awake || !this.#props) return;
    this.#awake = true;
    hydrate(<Tag {...this.#props} />, this.body);
  }
}
