import { type Address, addressOf } from '../core/document/document.ts';
import type { EngineDescription } from './description.ts';
import type { Records } from './inline-records.ts';
import { type Target, targetOf } from './links.ts';
import { textOf } from './text.ts';

/** A host with a real ending, then the trail. "1.4M+ views" and "example.c..." are no hosts. */
const SHOWN_ADDRESS = /^(?:https?:\/\/)?((?:[\p{L}\d-]+\.)+\p{L}[\p{L}\d-]+)(?::\d+)?(?:\s*[›>/·]\s*(.*))?$/u;
const DIRECTION_MARKS = /[\u200e\u200f\u202a-\u202e]/g;

export function parseShownAddress(text: string): Address {
  const [, name, trail] = SHOWN_ADDRESS.exec(text.replace(DIRECTION_MARKS, '').trim()) ?? [];
  const address = addressOf(name, true);
  return address.kind === 'host' && trail ? { ...address, trail } : address;
}

/** Without a class to go by, the site's name is the first text of the link after the title. */
function siteNameIn(engine: EngineDescription, box: Element, title: Element): string {
  const named = engine.siteName && box.querySelector(engine.siteName);
  if (named) return textOf(named);
  const spans = [...(title.closest('a')?.querySelectorAll('span') ?? [])];
  return textOf(spans.find((span) => !title.contains(span) && textOf(span)));
}

function shownAddressIn(engine: EngineDescription, box: Element, title: Element): Address {
  const shown = parseShownAddress(textOf(box.querySelector(engine.shownAddress ?? 'cite'), engine.noise));
  if (shown.kind === 'host') return shown;
  const siteName = siteNameIn(engine, box, title);
  return siteName ? { kind: 'unknown', siteName } : shown;
}

const withoutPrefix = (host: string): string => host.replace(/^(www|m)\./, '');

/** Where a count of views stands in for the host, "Reddit · r/cooking" still vouches for reddit.com. */
function agrees(shown: Address, url: URL): boolean {
  if (shown.kind === 'host') return withoutPrefix(url.hostname) === withoutPrefix(shown.host);
  const name = shown.kind === 'unknown' && shown.siteName?.split('·')[0].toLowerCase().replace(/\s/g, '');
  return Boolean(name) && `.${url.hostname}.`.includes(`.${name}.`);
}

/** The most that the page tells of a result's address. */
export function addressIn(
  engine: EngineDescription,
  page: URL,
  { box, title, link, target }: Record<'box' | 'title' | 'link', Element> & { target: Target },
  records: Records | undefined,
): Address {
  if (typeof target === 'object' && !target.mayBeCut) return addressOf(target.url.href);
  const shown = shownAddressIn(engine, box, title);
  if (typeof target === 'object') {
    const { hostname, href } = target.url;
    const isCutShort = shown.kind === 'host' && shown.host !== hostname && shown.host.startsWith(hostname);
    return isCutShort ? shown : addressOf(href);
  }
  const recorded = (records?.(box, link) ?? [])
    .map((text) => targetOf(engine, text, page))
    .flatMap((found) => (typeof found === 'object' && agrees(shown, found.url) ? [found.url] : []));
  // A record may also name the site's front page, which must not pass for a page further in.
  const isFrontPage = shown.kind === 'host' && !shown.trail;
  const url = recorded.find(({ pathname }) => isFrontPage || pathname !== '/');
  return url ? addressOf(url.href) : shown;
}
