import { decodeHTML, decodeHTMLAttribute } from 'entities/decode';
import { ROOT } from './tree.ts';
import { damagedFile, type TreeBuilder } from './tree-builder.ts';

// Exporters leave markup in titles and notes unescaped, and an HTML parser would let one stray <script>
// swallow the rest of the file. So the file is first cut where its own structure shows: a tag counts as
// structure only when more structure follows it. Nothing in one piece can then harm the next.
const BOUNDARY = new RegExp(
  [
    String.raw`<dt\b[^<>]*>\s*(?=<(?:a|h3)\b)`,
    String.raw`<(?<list>/?dl)\b[^<>]*>(?=\s*(?:</?(?:p|d[ltd]|hr|h3|a|body|html)\b|<!--|$))`,
    String.raw`(?<comment><!--)(?=\s*<dt\b)`,
  ].join('|'),
  'gi',
);
const OPENING = /<(a|h3|dd)(?=[\s>])/gi;
const ATTRIBUTE = /\s*([^\s=>]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]*)))?/y;
const CLOSING = { a: /<\/a\s*>/gi, h3: /<\/h3\s*>/gi };
const AFTER_NOTE = /<\/d[dt]>|<hr>/i;

function find(pattern: RegExp, text: string, from: number): RegExpExecArray | null {
  pattern.lastIndex = from;
  return pattern.exec(text);
}

interface Element {
  name: 'a' | 'h3';
  attributes: Map<string, string>;
  text: string;
  note?: string;
}

/** The links and folder headings of one piece. All that follows a <DD> is a note, links included. */
function elementsOf(piece: string): Element[] {
  const elements: Element[] = [];
  let canClose = true;
  for (let at = 0, tag = find(OPENING, piece, at); tag; tag = find(OPENING, piece, at)) {
    const name = tag[1].toLowerCase() as Element['name'] | 'dd';
    const attributes = new Map<string, string>();
    at = OPENING.lastIndex;
    for (let pair = find(ATTRIBUTE, piece, at); pair; pair = find(ATTRIBUTE, piece, at)) {
      attributes.set(pair[1].toLowerCase(), pair[2] ?? pair[3] ?? pair[4] ?? '');
      at = ATTRIBUTE.lastIndex;
    }
    const start = piece.indexOf('>', at) + 1 || piece.length;
    if (name === 'dd') {
      const last = elements.at(-1);
      if (last) last.note = decodeHTML(piece.slice(start).split(AFTER_NOTE, 1)[0]);
      break;
    }
    const closing: RegExpExecArray | null = canClose ? find(CLOSING[name], piece, start) : null;
    canClose = closing !== null;
    at = closing?.index ?? find(OPENING, piece, start)?.index ?? piece.length;
    elements.push({ name, attributes, text: decodeHTML(piece.slice(start, at)) });
  }
  return elements;
}

/** True for an export, as opposed to any other web page with links. */
export function isHtmlExport(html: string): boolean {
  return (
    /<!doctype netscape-bookmark|<title>(pocket|instapaper):? export|\s(add_date|time_added)=/i.test(html) ||
    (/<dt>\s*<a\s/i.test(html) && !/<!doctype html/i.test(html))
  );
}

/** Reads the Netscape format, and the plain lists of Pocket and Instapaper. */
export function readHtml(html: string, tree: TreeBuilder): void {
  const open = [ROOT];
  /** The folder whose heading has just been read, and whose list may come next. */
  let announced: number | undefined;

  for (let at = 0; at < html.length; ) {
    const boundary = find(BOUNDARY, html, at);
    const folder = open.at(-1) ?? ROOT;
    for (const { name, attributes, text, note } of elementsOf(html.slice(at, boundary?.index))) {
      announced = name === 'h3' ? tree.addFolder(folder, text) : undefined;
      if (name === 'h3' || !attributes.has('href')) continue;
      const read = (attribute: string): string => decodeHTMLAttribute(attributes.get(attribute) ?? '');
      tree.addBookmark(folder, {
        url: read('href'),
        title: text,
        added: read('add_date') || read('time_added'),
        tags: read('tags').split(','),
        note,
      });
    }
    if (!boundary) return;
    at = boundary.index + boundary[0].length;
    const { list, comment } = boundary.groups ?? {};
    if (comment) {
      const end = html.indexOf('-->', at);
      if (end < 0) throw damagedFile();
      at = end;
    } else if (list) {
      if (list.startsWith('/')) open.pop();
      else open.push(announced ?? folder);
      announced = undefined;
    }
  }
}
