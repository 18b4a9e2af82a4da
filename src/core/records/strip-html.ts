import { Tokenizer, type TokenizerCallbacks } from 'htmlparser2';
import { Attribute, attributeAt } from '../document/html-elements.ts';
import { PAGE_LIMIT } from '../document/page-terms.ts';

/** Elements whose contents are code, or what someone typed. */
const EMPTIED = new Set(['script', 'style', 'textarea', 'output', 'iframe', 'noembed']);
const CHILDLESS = new Set(['input', 'img', 'br', 'hr', 'meta', 'link']);
/** Other meta tags may hold a session's tokens or the user's name. */
const PUBLIC_META = /^(description|generator|robots|keywords|og:.*|twitter:card)$/i;
const JSON_LD_TYPE = /"@type"\s*:\s*\[?\s*"\w{1,40}"/g;

const quoted = (value: string): string =>
  value.includes('"') ? `'${value.replaceAll("'", ' ')}'` : `"${value}"`;

class Stripper implements TokenizerCallbacks {
  readonly kept: string[] = [];
  private readonly html: string;
  private name = '';
  private attributes = new Map<string, string>();
  private attribute = '';
  private editable = false;
  /** The element whose text is being left out, and how deeply it is nested in its like. */
  private emptied = '';
  private depth = 0;

  constructor(html: string) {
    this.html = html;
  }

  onopentagname(start: number, end: number): void {
    this.name = this.html.slice(start, end).toLowerCase();
    this.attributes = new Map();
    this.editable = false;
  }

  onattribname(start: number, end: number): void {
    this.attribute = this.html.slice(start, end).toLowerCase();
    this.editable ||= this.attribute === 'contenteditable';
    if (attributeAt(this.html, start, end) !== Attribute.other) this.attributes.set(this.attribute, '');
  }

  onattribdata(start: number, end: number): void {
    const value = this.html.slice(start, end);
    if (this.attribute === 'contenteditable' && value === 'false') this.editable = false;
    this.editable ||= this.attribute === 'role' && /textbox|searchbox/.test(value);
    if (this.attributes.has(this.attribute) && !value.startsWith('data:'))
      this.attributes.set(this.attribute, value);
  }

  onopentagend(): void {
    this.writeTag('>');
    if (this.depth > 0) this.depth += Number(this.name === this.emptied);
    else if (EMPTIED.has(this.name) || (this.editable && !CHILDLESS.has(this.name))) {
      this.emptied = this.name;
      this.depth = 1;
    }
  }

  onselfclosingtag(): void {
    // In HTML the slash closes nothing, and a browser goes on to read this element's contents.
    if (this.name === 'textarea') this.onopentagend();
    else this.writeTag('/>');
  }

  onclosetag(start: number, end: number): void {
    const name = this.html.slice(start, end).toLowerCase();
    if (this.depth > 0 && name === this.emptied) this.depth--;
    if (this.depth === 0) this.kept.push(`</${name}>`);
  }

  ontext(start: number, end: number): void {
    const text = this.html.slice(start, end);
    if (this.depth === 0) this.kept.push(text.trim() ? text : ' ');
    else if (this.emptied === 'script' && this.attributes.get('type') === 'application/ld+json')
      this.kept.push(text.match(JSON_LD_TYPE)?.join() ?? '');
  }

  /** A comment parts two runs of text, so an empty one stays. */
  oncomment(): void {
    this.kept.push('<!---->');
  }

  onattribentity(): void {}
  onattribend(): void {}
  oncdata(): void {}
  ondeclaration(): void {}
  onend(): void {}
  onprocessinginstruction(): void {}
  ontextentity(): void {}

  private writeTag(end: string): void {
    const { attributes, name } = this;
    if (this.depth > 0) return;
    const subject = attributes.get('property') ?? attributes.get('name') ?? attributes.get('itemprop') ?? '';
    if (!PUBLIC_META.test(subject)) attributes.delete('content');
    this.kept.push(
      `<${name}${[...attributes].map(([key, value]) => ` ${key}=${quoted(value)}`).join('')}${end}`,
    );
  }
}

/** A page with only what the classifier reads: no scripts, styles or images, and nothing typed into it. */
export function stripHtml(html: string): string {
  const source = html.slice(0, PAGE_LIMIT);
  const stripper = new Stripper(source);
  const tokenizer = new Tokenizer({ decodeEntities: false }, stripper);
  tokenizer.write(source);
  tokenizer.end();
  return stripper.kept.join('');
}
