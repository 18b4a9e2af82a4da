import { fromBase64Url } from './links.ts';

/** Google describes each result in a script, as `"key":[…]` or `['key']=[…]`, and names the key in the result. */
const RECORD_START = /["']([\w+/=-]{4,64})["'](?::|\]\s*=)\s*(?=\[)/g;
/** Other data repeats a result's opaque link, with the true address in the array that follows. */
const AFTER_LINK = /\/goto\?url(?:=|\\u003d|\\x3d)([\w-]+)[^"\s]{0,40}",(?:null,)*(?=\[)/g;
const STRING_OR_BRACKET = /"[^"\\]*(?:\\.[^"\\]*)*"|[[\]]/g;
const LONGEST_RECORD = 50_000;

interface ScriptIndex {
  code: string;
  starts: Map<string, number>;
  addresses: Map<string, string[]>;
}

const indexes = new WeakMap<Element, ScriptIndex>();

function indexOf(script: Element): ScriptIndex {
  const code = script.textContent;
  let index = indexes.get(script);
  // A script grows while the page streams in.
  if (index?.code.length !== code.length) {
    index = { code, starts: new Map(), addresses: new Map() };
    const patterns = code.includes('W_jd') ? [RECORD_START, AFTER_LINK] : [AFTER_LINK];
    for (const pattern of patterns)
      for (const found of code.matchAll(pattern)) index.starts.set(found[1], found.index + found[0].length);
    indexes.set(script, index);
  }
  return index;
}

const unescaped = (literal: string): string =>
  literal.replace(/\\(?:u([\da-f]{4})|x([\da-f]{2})|(.))/gi, (_, wide, narrow, plain) =>
    plain ? plain : String.fromCharCode(Number.parseInt(wide ?? narrow, 16)),
  );

/** "About this result" names the page in a protocol buffer, as a string that follows its length. */
function addressInRequest(text: string): string[] {
  const bytes = fromBase64Url(/[?&]req=([\w-]+)/.exec(text)?.[1] ?? '');
  const at = bytes.search(/https?:\/\//);
  if (at < 1) return [];
  const [before, last] = [bytes.charCodeAt(at - 2), bytes.charCodeAt(at - 1)];
  const length = before >= 0x80 ? (before & 0x7f) + (last << 7) : last;
  return at + length <= bytes.length ? [bytes.slice(at, at + length)] : [];
}

/** The addresses in the array that opens `code`. Their positions vary, so all are taken. */
function addressesIn(code: string): string[] {
  const addresses: string[] = [];
  let depth = 0;
  for (const [token] of code.matchAll(STRING_OR_BRACKET)) {
    if (token === '[') depth++;
    else if (token !== ']') {
      const text = unescaped(token.slice(1, -1));
      if (text.includes('/about-this-result')) addresses.push(...addressInRequest(text));
      else if (/^https?:\/\/\S+$/.test(text)) addresses.push(text);
    } else if (--depth === 0) break;
  }
  return addresses;
}

/** The addresses that a page's scripts hold for a result. */
export type Records = (box: Element, link: Element) => string[];

/** Serves one scan of the page. Each script is indexed once, when first needed, and never run. */
export function recordsOf(document: Document, attribute: string): Records {
  let scripts: ScriptIndex[] | undefined;
  return (box, link) => {
    const keys = [box, ...box.querySelectorAll(`[${attribute}]`)].flatMap(
      (element) => element.getAttribute(attribute)?.match(/[^;\s]+(?=\s|$)/g) ?? [],
    );
    keys.push(...(link.getAttribute('href')?.match(/(?<=url=)[\w-]+/) ?? []));
    scripts ??= [...document.querySelectorAll('script')].map(indexOf).filter(({ starts }) => starts.size > 0);
    return scripts.flatMap(({ code, starts, addresses }) =>
      keys.flatMap((key) => {
        const start = starts.get(key);
        if (start !== undefined && !addresses.has(key))
          addresses.set(key, addressesIn(code.slice(start, start + LONGEST_RECORD)));
        return addresses.get(key) ?? [];
      }),
    );
  };
}
