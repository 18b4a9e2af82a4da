import { decodeHTML } from 'entities/decode';
import type { TokenizerCallbacks } from 'htmlparser2';
import type { FeatureCollector } from './features.ts';
import { HASH_START, hashEnd, hashStep } from './hash.ts';
import { Attribute, attributeAt, ELEMENTS, elementAt, elementIndex, Role } from './html-elements.ts';
import type { PageText } from './page-text.ts';
import { Zone } from './zones.ts';

const LINK = elementIndex('link');
const LONGEST_ATTRIBUTE = 120;
const JSON_LD_TYPE = /"@type"\s*:\s*\[?\s*"(\w{1,40})"/g;
/** Meta tags whose value names a kind of page or the software behind it. */
const TELLING_META = /^(og:type|generator|twitter:card|robots)$/;

/** Sorts what the tokenizer reports into zones. It keeps a depth for each role and no tree, so nesting costs nothing. */
export class HtmlScanner implements TokenizerCallbacks {
  title = '';
  description = '';
  canonicalUrl = '';
  readonly elementCounts = new Int32Array(ELEMENTS.length);

  private readonly html: string;
  private readonly terms: FeatureCollector;
  private readonly text: PageText;
  private readonly depths = new Int32Array(Object.keys(Role).length);
  private element = 0;
  private attribute = 0;
  /** Values of the tag being read, for the few elements whose attributes only mean something together. */
  private values: string[] = [];
  private nextAmpersand = -1;

  constructor(html: string, terms: FeatureCollector, text: PageText) {
    this.html = html;
    this.terms = terms;
    this.text = text;
  }

  onopentagname(start: number, end: number): void {
    this.element = elementAt(this.html, start, end);
    this.elementCounts[this.element]++;
    const { role } = ELEMENTS[this.element];
    // Only menus and drawings nest; elsewhere a second start tag means that an end tag was left out.
    this.depths[role] = role === Role.menu || role === Role.drawing ? this.depths[role] + 1 : 1;
    if (this.keepsValues()) this.values = [];
  }

  onclosetag(start: number, end: number): void {
    this.close(elementAt(this.html, start, end));
  }

  onselfclosingtag(): void {
    this.onopentagend();
    if (ELEMENTS[this.element].role >= Role.heading) this.close(this.element);
  }

  onattribname(start: number, end: number): void {
    this.attribute = this.depths[Role.drawing] > 0 ? Attribute.other : attributeAt(this.html, start, end);
  }

  onattribdata(start: number, end: number): void {
    const { attribute } = this;
    if (attribute === Attribute.other) return;
    const { role } = ELEMENTS[this.element];
    if (this.keepsValues()) this.values[attribute] = this.html.slice(start, end);
    else if (attribute === Attribute.class || attribute === Attribute.id)
      this.addWords(Zone.markup, start, end);
    else if (attribute === Attribute.itemtype || attribute === Attribute.itemprop)
      this.addWords(Zone.meta, start, end);
    else if (role === Role.link && attribute === Attribute.href) this.addWords(Zone.linkTarget, start, end);
    else if (role === Role.field) this.addWords(Zone.control, start, end);
  }

  onopentagend(): void {
    if (ELEMENTS[this.element].role === Role.meta) this.addMeta();
    else if (this.element === LINK && this.values[Attribute.rel] === 'canonical')
      this.canonicalUrl = this.values[Attribute.href] ?? '';
  }

  ontext(start: number, end: number): void {
    const { depths, html } = this;
    if (depths[Role.silent] > 0 || depths[Role.drawing] > 0) return;
    if (depths[Role.script] > 0) {
      if (this.values[Attribute.type] === 'application/ld+json') this.addJsonLd(html.slice(start, end));
    } else if (depths[Role.title] > 0) {
      this.title ||= decodeHTML(html.slice(start, end));
    } else if (this.hasAmpersand(start, end)) {
      const decoded = decodeHTML(html.slice(start, end));
      this.text.add(this.zone(), decoded, 0, decoded.length);
    } else {
      this.text.add(this.zone(), html, start, end);
    }
  }

  onattribentity(): void {}
  onattribend(): void {}
  oncdata(): void {}
  oncomment(): void {}
  ondeclaration(): void {}
  onend(): void {}
  onprocessinginstruction(): void {}
  ontextentity(): void {}

  private close(element: number): void {
    const { role } = ELEMENTS[element];
    if (this.depths[role] > 0) this.depths[role]--;
  }

  private keepsValues(): boolean {
    const { role } = ELEMENTS[this.element];
    return role === Role.meta || role === Role.script || this.element === LINK;
  }

  private zone(): Zone {
    const { depths } = this;
    if (depths[Role.menu] > 0) return Zone.menu;
    if (depths[Role.heading] > 0) return Zone.heading;
    if (depths[Role.control] > 0) return Zone.control;
    return depths[Role.link] > 0 ? Zone.linkText : Zone.text;
  }

  /** Entities are decoded here, for the few runs that have one: the tokenizer is far quicker without. */
  private hasAmpersand(start: number, end: number): boolean {
    if (this.nextAmpersand < start) {
      const found = this.html.indexOf('&', start);
      this.nextAmpersand = found < 0 ? this.html.length : found;
    }
    return this.nextAmpersand < end;
  }

  /** Class names and addresses outnumber a page's words, and need neither stems nor letters beyond ASCII. */
  private addWords(zone: Zone, start: number, end: number): void {
    const { html, terms } = this;
    const limit = Math.min(end, start + LONGEST_ATTRIBUTE);
    for (let at = start; at < limit; at++) {
      const wordStart = at;
      let hash = HASH_START;
      for (; at < limit; at++) {
        const lower = html.charCodeAt(at) | 0x20;
        if (lower < 0x61 || lower > 0x7a) break;
        hash = hashStep(hash, lower);
      }
      if (at > wordStart) terms.add(zone, hashEnd(hash), html, wordStart, at);
    }
  }

  private addMeta(): void {
    const name = (
      this.values[Attribute.property] ??
      this.values[Attribute.name] ??
      this.values[Attribute.itemprop]
    )?.toLowerCase();
    const content = this.values[Attribute.content] ?? '';
    if (!name) return;
    this.terms.addWhole(Zone.meta, name);
    if (TELLING_META.test(name))
      this.terms.addWhole(Zone.meta, `${name}=${/^[a-z.]*/.exec(content.toLowerCase())?.[0]}`);
    else if (name === 'description' || name === 'og:description') this.description ||= decodeHTML(content);
    else if (name === 'og:url') this.canonicalUrl ||= content;
  }

  private addJsonLd(json: string): void {
    for (const [, type] of json.matchAll(JSON_LD_TYPE))
      this.terms.addWhole(Zone.meta, `@${type.toLowerCase()}`);
  }
}
