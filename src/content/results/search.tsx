import { render } from 'preact';
import browser from 'webextension-polyfill';
import type { Choice, QueryChoice } from '../../background/results/choices.ts';
import type { Verdict } from '../../core/model/verdict.ts';
import { isSameDescription } from '../../engines/description.ts';
import type { Listing, ResultPage } from '../../engines/results.ts';
import { send } from '../../messages/send.ts';
import type { Preference } from '../../store/preferences.ts';
import { rememberResults } from '../grid/launcher.ts';
import { Bar } from './bar.tsx';
import { BarHost } from './bar-host.ts';
import { isFiltering, NO_CHOICE, type Treatment, treatmentOf, withinPalette } from './filter.ts';
import { Fitting } from './fitting.ts';
import { removeStrays } from './hosts.ts';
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
  further: Listing[] = [];
  unrecognised = false;
  #bar = new BarHost();
  readonly fitting = new Fitting(this.#bar, this.results);
  /** The last choice in this tab, for whichever query. Undefined until the worker has told it. */
  #last: QueryChoice | undefined;
  #paletteId: string | undefined;
  #pageChanged = true;
  #streaming = true;
  #recognitionOver = false;
  #drawPlanned = false;
  #stopped = false;

  constructor(
    public page: ResultPage,
    public settings: Settings,
  ) {
    this.#recallChoice().then(() => this.#draw());
    this.#draw();
  }

  get choice(): Choice {
    return withinPalette(this.#chosen, this.labels.palette?.genres ?? []);
  }

  treatmentOf(verdict: Verdict): Treatment {
    return treatmentOf(verdict, this.choice, this.settings.standing);
  }

  choose(change: Partial<Choice>): void {
    this.#last = { query: this.page.query(), choice: { ...this.choice, ...change } };
    // Without the worker the choice still holds on this page.
    send('keepChoice', this.#last).catch(() => {});
    this.results.unsettle();
    this.#draw();
  }

  adopt(settings: Settings): void {
    this.settings = settings;
    this.results.unsettle();
    this.rescan('now');
  }

  /** Goes on with the same search at another address, or under the settings that were just read. */
  resume(page: ResultPage, settings: Settings): void {
    this.#pageChanged ||=
      settings.paused !== this.settings.paused || !isSameDescription(page.engine, this.page.engine);
    this.page = page;
    this.settings = settings;
    this.#draw();
  }

  /** Takes in the corrections and choices that were made while the page lay in the back-forward cache. */
  async catchUp(): Promise<void> {
    await this.#recallChoice();
    this.results.unsettle();
    this.labels.renew();
  }

  addFurther(results: Listing[]): void {
    this.further = [...this.further, ...results];
    this.#draw();
  }

  rescan(when: 'now' | 'next frame'): void {
    this.#pageChanged = true;
    if (when === 'now') this.#draw();
    else this.#redraw();
  }

  stop(): void {
    this.#stopped = true;
    this.fitting.stop();
    this.results.clear();
    this.#bar.remove();
    this.labels.stop();
  }

  /** A search that was posted tells its query only once its form has arrived. */
  get #chosen(): Choice {
    return this.#last?.query === this.page.query() ? this.#last.choice : NO_CHOICE;
  }

  async #recallChoice(): Promise<void> {
    const known = this.#last;
    const last = await send('lastChoice', {}).catch(() => undefined);
    // The user may have chosen in the meantime.
    if (this.#last === known) this.#last = last ?? known ?? { query: '', choice: NO_CHOICE };
  }

  /** A frame's callback runs before its paint, so the page is never seen without the room for our parts. */
  #redraw(): void {
    if (this.#drawPlanned) return;
    this.#drawPlanned = true;
    const draw = (): unknown => this.#drawPlanned && this.#draw();
    if (document.hidden) setTimeout(draw);
    else requestAnimationFrame(draw);
  }

  #draw(): void {
    this.#drawPlanned = false;
    if (this.#stopped || !document.body) return;
    if (this.#pageChanged) this.#scan();
    const { results, labels } = this;
    const whole = results.all.filter(({ container }) => isFullyParsed(container));
    labels.ask([...whole, ...this.further].map(({ document }) => document));
    if (this.#paletteId && this.#paletteId !== labels.palette?.id) results.unsettle();
    this.#paletteId = labels.palette?.id;

    const showing = this.settings !== UNREAD;
    if (showing) results.show(labels);
    results.treat(this.#last && ((label) => this.treatmentOf(label)), this.#mayMoveResults());
    if (showing && this.#isComplete()) this.#bar.reveal();
    render(<Bar search={this} />, this.#bar.body);
    if (!showing || this.#streaming || results.all.length === 0) return;
    labels.refine(results.all);
    rememberResults(this.page.query(), [...results.all, ...this.further]);
  }

  #scan(): void {
    const { page, results } = this;
    const bar = this.#bar;
    const streaming = this.#streaming;
    const found = this.settings.paused ? [] : page.results();
    this.#pageChanged = false;
    this.#streaming = document.readyState === 'loading';
    results.follow(found, streaming);
    removeStrays(
      new Set([bar.element, ...results.all.flatMap(({ container, tag }) => [container, tag.element])]),
    );
    if (streaming && !this.#streaming) setTimeout(() => this.#endRecognition(), RECOGNITION_MS);

    this.unrecognised = this.#recognitionOver && !this.settings.paused && !found.length && !page.isEmpty();
    const top = { element: document.body, position: 'afterbegin' } as const;
    bar.follow(page.barSlot() ?? (this.unrecognised ? top : undefined));
    this.fitting.plan();
  }

  /** Until then the bar only holds its place: chips that came one by one would push each other aside. */
  #isComplete(): boolean {
    const { all } = this.results;
    if (all.length === 0) return !this.#streaming;
    return this.labels.failed || all.every(({ label }) => label);
  }

  #endRecognition(): void {
    this.#recognitionOver = true;
    if (this.results.all.length === 0) this.rescan('now');
  }

  #mayMoveResults(): boolean {
    if (this.labels.failed) return false;
    if (this.settings === UNREAD || !this.#last || isFiltering(this.#chosen)) return true;
    const standing = this.#chosen.lifted ? [] : [...this.settings.standing.values()];
    return standing.includes('hide') || standing.includes('top');
  }
}
