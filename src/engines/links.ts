import type { EngineDescription, WrapperRule } from './description.ts';
import { fits, isEngineSite, isSearch } from './sites.ts';

/** Where a link leads: to a page, through a wrapper that hides its target, or to more of the engine. */
export type Target = { url: URL; mayBeCut: boolean } | 'hidden' | 'engine';

const MOST_WRAPPERS = 4;

export function webUrl(text: string, base?: URL): URL | undefined {
  const url = URL.parse(text, base);
  return url?.protocol === 'https:' || url?.protocol === 'http:' ? url : undefined;
}

/** One character for each byte, or nothing if the text is not base64url. */
export function fromBase64Url(text: string): string {
  try {
    return atob(text.replaceAll('-', '+').replaceAll('_', '/'));
  } catch {
    return '';
  }
}

/** Bytes beyond ASCII are UTF-8, which an address spells as percent escapes. */
const escapeBytes = (bytes: string): string =>
  bytes.replace(/[\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`);

function wrappedTexts({ parameters, base64After }: WrapperRule, url: URL): string[] {
  const steps = url.pathname.replaceAll('&', '%26').replaceAll('/', '&');
  // A plus sign in a wrapped address is itself, not a space.
  const named = new URLSearchParams(`${url.search}&${steps}`.replaceAll('+', '%2B'));
  const values = parameters.flatMap((name) => named.getAll(name));
  if (base64After === undefined) return values;
  return values
    .filter((value) => value.startsWith(base64After))
    .map((value) => escapeBytes(fromBase64Url(value.slice(base64After.length))));
}

function wrapperOf(engine: EngineDescription, url: URL): WrapperRule | undefined {
  return engine.wrappers?.find(({ link }) =>
    link.startsWith('/')
      ? fits(url.pathname, link) && isEngineSite(engine, url)
      : fits(url.origin + url.pathname, link),
  );
}

/** Decodes a link from its text alone: asking the engine would count as a click. */
export function targetOf(engine: EngineDescription, href: string, page: URL): Target {
  let text = href;
  for (let depth = 0; depth <= MOST_WRAPPERS; depth++) {
    const url = webUrl(text, page);
    if (!url) return 'engine';
    const wrapper = wrapperOf(engine, url);
    if (!wrapper) {
      const isRelative = !/^(https?:)?\/\//i.test(text);
      if (isRelative || isSearch(engine, url)) return 'engine';
      // A wrapper that was cut short may end within the target's host, or within a second wrapper.
      if (depth > 0 && isEngineSite(engine, url)) return 'hidden';
      return { url, mayBeCut: depth > 0 && text === url.origin };
    }
    const inner = wrappedTexts(wrapper, url).find((value) => /^(https?:\/\/[^/]+\.[^/]|\/\w)/i.test(value));
    if (!inner || !webUrl(inner, page)) return 'hidden';
    text = inner;
  }
  return 'hidden';
}
