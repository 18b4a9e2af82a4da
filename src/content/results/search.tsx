import { render } from 'preact';
import browser from 'webextension-polyfill';
import type { Choice } from '../../background/results/choices.ts';
import type { WebDocument } from '../../core/document/document.ts';
import type { Verdict } from '../../core/model/verdict.ts';
import type { ResultPage } from '../../engines/results.ts';
import { seatBar } from '../../engines/seat.ts';
import { sendUntilAnswered } from '../../messages/send.ts';
import type { Preference } from '../../store/preferences.ts';
import { colourSchemeAt } from '../../ui/shadow-host.ts';
import { rememberResults } from '../grid/launcher.ts';
import { Bar } from './bar.tsx';
import { isFiltering, NO_CHOICE, type Treatment, treatmentOf, withinPalette } from './filter.ts';
import { createBarHost, removeStrays } from './hosts.ts';
import { Labels } from './labels.ts';
import { ResultList } from './result-list.ts';
import { isFullyParsed } from './watch-page.ts';

/** Some engines draw their results only after the page has loaded. */
const RECOGNITION_MS = 1000;

export interface Settings {
  paused: boolean;
  standing: ReadonlyMap<string, Preference>;
  pinned: string[];
}

/** Stands in for the moment that it takes to read the settings. Under it we only make room, and show nothing. */
export const UNREAD: Settings = { paused: false, standing: new Map(), pinned: [] };

/** All that we do on one page of results. Every change ends in `draw`. */
export class Search {
  readonly results = new ResultList(() => this.#draw());
  readonly labels = new Labels(() => this.#draw());
  /** Nothing that is done in a private window goes to disk. */
  readonly mayStore = !browser.extension.inIncognitoContext;
  /** What "Find more" brought from further pages. */
  further: WebDocument[] = [];
  unrecognised = false;
  #bar = createBarHost();
  #chosen: Choice | undefined;
  #paletteId: string | undefined;
  #pageChanged = true;
  #streaming = true;
  #recognitionOver = false;
  #drawPlanned = false;
  #stopped = false;
  #afterLayout = new ResizeObserver(() => {
    const scheme = colourSchemeAt(this.#bar.host.parentElement ?? document.body);
    for (const { body } of [this.#bar, ...this.results.all.map(({ tag }) => tag)])
      body.style.colorScheme = scheme;
  });

  constructor(
    public page: ResultPage,
    public settings: Settings,
  ) {
    this.#recallChoice();
    this.#draw();
  }

  get choice(): Choice {
    return withinPalette(this.#chosen ?? NO_CHOICE, this.labels.palette?.genres ?? []);
  }

  treatmentOf(verdict: Verdict): Treatment {
    return treatmentOf(verdict, this.choice, this.settings.standing);
  }

  choose(change: Partial<Choice>): void {
    this.#chosen = { ...this.choice, ...change };
    // Without the worker the choice still holds on this page.
    sendUntilAnswered('keepChoice', { query: this.page.query(), choice: this.#chosen }).catch(() => {});
    this.results.unsettle();
    this.#draw();
  }

  adopt(settings: Settings): void {
    this.settings = settings;
    this.results.unsettle();
    this.rescan('now');
  }

  addFurther(documents: WebDocument[]): void {
    this.further = [...this.further, ...documents];
    rememberResults(this.page.query(), documents);
    this.#redraw();
  }

  rescan(when: 'now' | 'next frame'): void {
    this.#pageChanged = true;
    if (when === 'now') this.#draw();
    else this.#redraw();
  }

  /** Reads the page's ground after its next layout, when that costs nothing and is still before the paint. */
  matchTheme(): void {
    this.#afterLayout.disconnect();
    this.#afterLayout.observe(document.documentElement);
  }

  /** A frame's callback runs before its paint, so the page is never seen without the room for our parts. */
  #redraw(): void {
    if (this.#drawPlanned) return;
    this.#drawPlanned = true;
    const draw = (): unknown => this.#drawPlanned && this.#draw();
    if (document.hidden) setTimeout(draw);
    else requestAnimationFrame(draw);
  }

  stop(): void {
    this.#stopped = true;
    this.#afterLayout.disconnect();
    this.results.clear();
    render(null, this.#bar.body);
    this.#bar.host.remove();
    this.labels.stop();
  }

  async #recallChoice(): Promise<void> {
    const last = await sendUntilAnswered('lastChoice', {}).catch(() => undefined);
    this.#chosen ??= last?.query === this.page.query() ? last.choice : NO_CHOICE;
    this.#draw();
  }

  #draw(): void {
    this.#drawPlanned = false;
    if (this.#stopped || !document.body) return;
    if (this.#pageChanged) this.#scan();
    const { results, labels } = this;
    const whole = results.all.filter(({ container }) => isFullyParsed(container));
    labels.ask([...whole.map(({ document }) => document), ...this.further]);
    if (this.#paletteId && this.#paletteId !== labels.palette?.id) results.unsettle();
    this.#paletteId = labels.palette?.id;

    const showing = this.settings !== UNREAD;
    if (showing) results.show(labels);
    results.treat(this.#chosen && ((label) => this.treatmentOf(label)), this.#mayMoveResults());
    render(<Bar search={this} />, this.#bar.body);
    if (showing && !this.#streaming) labels.refine(results.all);
  }

  #scan(): void {
    const { page, results } = this;
    const { host } = this.#bar;
    const streaming = this.#streaming;
    const unread = this.settings === UNREAD;
    const found = this.settings.paused ? [] : page.results();
    this.#pageChanged = false;
    this.#streaming = document.readyState === 'loading';
    results.follow(found, streaming);
    this.matchTheme();
    removeStrays(new Set([host, ...results.all.flatMap(({ container, tag }) => [container, tag.host])]));
    if (streaming && !this.#streaming) setTimeout(() => this.#endRecognition(), RECOGNITION_MS);
    if (!unread && !this.#streaming && found.length > 0)
      rememberResults(
        page.query(),
        found.map(({ document }) => document),
        found.map(({ container }) => container),
      );

    this.unrecognised = this.#recognitionOver && !this.settings.paused && !found.length && !page.isEmpty();
    // Until the column of results is there, the bar only holds its place, and may still be lined up unseen.
    host.toggleAttribute('blank', unread || (this.#streaming && found.length === 0));
    const slot = page.barSlot();
    if (slot) seatBar(host, slot);
    else if (this.unrecognised) seatBar(host, { element: document.body, position: 'afterbegin' });
  }

  #endRecognition(): void {
    this.#recognitionOver = true;
    if (this.results.all.length === 0) this.rescan('now');
  }

  #mayMoveResults(): boolean {
    if (this.labels.failed) return false;
    if (this.settings === UNREAD || !this.#chosen || isFiltering(this.#chosen)) return true;
    const standing = this.#chosen.lifted ? [] : [...this.settings.standing.values()];
    return standing.includes('hide') || standing.includes('top');
  }
}
