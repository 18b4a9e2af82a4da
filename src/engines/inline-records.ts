import { fromBase64Url } from './links.ts';

/** Google describes each result in a script, as `"key":[…]` or `['key']=[…]`, and names the key in the result. */
const RECORD_START = /["']([\w+/=-]{4,64})["'](?::|\]\s*=)\s*(?=\[)/g;
/** Other data repeats a result's opaque link, with the true address in the array that follows. */
const AFTER_LINK = /\/goto\?url(?:=|\\u003d|\\x3d)([\w-]+)[^"\s]{0,40}",(?:null,)*(?=\[)/g;
const STRING_OR_BRACKET = /"[^"\\]*(?:\\.[^"\\]*)*"|[[\]]/g;
const LONGEST_RECORD = 50_000;

interface ScriptIndex {
  /** A script grows while the page streams in. */
  length: number;
  starts: Map<string, number>;
  addresses: Map<string, string[]>;
}

const indexes = new WeakMap<Element, ScriptIndex>();

function indexOf(script: Element, code: string): ScriptIndex {
  let index = indexes.get(script);
  if (index?.length !== code.length) {
    index = { length: code.length, starts: new Map(), addresses: new Map() };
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

/** The addresses that the page's scripts hold for a result. Each script is indexed once, and never run. */
export function recordedAddresses(box: Element, link: Element, attribute: string): string[] {
  const keys = [box, ...box.querySelectorAll(`[${attribute}]`)].flatMap(
    (element) => element.getAttribute(attribute)?.match(/[^;\s]+(?=\s|$)/g) ?? [],
  );
  keys.push(...(link.getAttribute('href')?.match(/(?<=url=)[\w-]+/) ?? []));
  return [...box.ownerDocument.querySelectorAll('script')].flatMap((script) => {
    const code = script.textContent;
    const { starts, addresses } = indexOf(script, code);
    return keys.flatMap((key) => {
      const start = starts.get(key);
      if (start !== undefined && !addresses.has(key))
        addresses.set(key, addressesIn(code.slice(start, start + LONGEST_RECORD)));
      return addresses.get(key) ?? [];
    });
  });
}
