import type { WebDocument } from '../../core/document/document.ts';
import type { Label, PaletteSummary } from '../../messages/label.ts';
import { send } from '../../messages/send.ts';
import { refineResults } from '../reading/refine.ts';

/** Each answer costs a frame, so there are few; this many tags are still drawn within one. */
const BATCH = 100;

const keyOf = ({ address, title, snippet }: WebDocument): string => JSON.stringify([address, title, snippet]);

/** The labels of one search's results: each asked for once, then offered once to the page reader. */
export class Labels {
  palette: PaletteSummary | undefined;
  /** The background gave no answer. Nothing more is asked until `renew`. */
  failed = false;
  #known = new Map<string, Label>();
  #progress = new Map<string, 'asked' | 'answered' | 'offered'>();
  #round = new AbortController();
  #onChange: () => void;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  of(document: WebDocument): Label | undefined {
    return this.#known.get(keyOf(document));
  }

  /** Asks for the labels that are missing. */
  async ask(documents: WebDocument[]): Promise<void> {
    const { signal } = this.#round;
    const fresh = documents.filter((document) => !this.#progress.has(keyOf(document)));
    for (const document of fresh) this.#progress.set(keyOf(document), 'asked');
    while (fresh.length > 0 && !this.failed && !signal.aborted)
      await this.#request(fresh.splice(0, BATCH), signal);
  }

  refine(results: { document: WebDocument; isInView(): boolean }[]): void {
    const { signal } = this.#round;
    const requests = results.flatMap((result) => {
      const key = keyOf(result.document);
      if (this.#progress.get(key) !== 'answered') return [];
      this.#progress.set(key, 'offered');
      return {
        document: result.document,
        label: this.#known.get(key) as Label,
        // Looking forces a layout, which is wasted while reading is off.
        get visible(): boolean {
          return result.isInView();
        },
      };
    });
    refineResults(requests, (document, label) => this.#accept(document, label), signal);
  }

  /** Starts afresh. The old labels stand until the new ones come. */
  renew(): void {
    this.stop();
    this.#round = new AbortController();
    this.failed = false;
    this.#progress.clear();
    this.#onChange();
  }

  stop(): void {
    this.#round.abort();
  }

  async #request(documents: WebDocument[], signal: AbortSignal): Promise<void> {
    const reply = await send('labelResults', { documents }).catch(() => undefined);
    if (signal.aborted) return;
    this.failed ||= !reply;
    this.palette = reply?.palette ?? this.palette;
    for (const [index, label] of reply?.labels.entries() ?? []) {
      this.#progress.set(keyOf(documents[index]), 'answered');
      this.#known.set(keyOf(documents[index]), label);
    }
    this.#onChange();
  }

  #accept(document: WebDocument, label: Label): void {
    this.#known.set(keyOf(document), label);
    this.#onChange();
  }
}
