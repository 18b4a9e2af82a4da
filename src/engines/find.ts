import { addressIn } from './address.ts';
import type { EngineDescription, TagRule } from './description.ts';
import { recordsOf } from './inline-records.ts';
import { type Target, targetOf, webUrl } from './links.ts';
import type { FoundResult, TagSlot } from './results.ts';
import { longestText, textOf } from './text.ts';

interface Hit {
  title: Element;
  link: Element;
  target: Target;
}

/** No result's box is one of these, even while it is the only result that has arrived. */
const PAGE_PARTS = 'body, main, ol, ul, [role=main], [id]';

const hrefOf = (link: Element): string => link.getAttribute('href') ?? '';

function hitsOf(engine: EngineDescription, titles: Element[], page: URL): Hit[] {
  const boxes = new Set<Element>();
  return titles.flatMap((title) => {
    const link = title.closest('a[href]') ?? title.querySelector('a[href]');
    if (!link || (engine.skip && (link.contains(title) ? title : link).closest(engine.skip))) return [];
    const target = targetOf(engine, hrefOf(link), page);
    // A further title in the same box is a sitelink.
    const box = (engine.container && title.closest(engine.container)) || link;
    if (target === 'engine' || boxes.has(box)) return [];
    boxes.add(box);
    return [{ title, link, target }];
  });
}

function* ancestorsOf(element: Element): Generator<HTMLElement> {
  for (let parent = element.parentElement; parent; parent = parent.parentElement) yield parent;
}

/** The elements that hold more than one result. */
function sharedAncestors(hits: Hit[]): Set<Element> {
  const seen = new Set<Element>();
  const shared = new Set<Element>();
  for (const { title } of hits) {
    for (const parent of ancestorsOf(title)) {
      if (shared.has(parent)) break;
      (seen.has(parent) ? shared : seen).add(parent);
    }
  }
  return shared;
}

function boxOf(
  engine: EngineDescription,
  { title, link }: Hit,
  shared: Set<Element>,
): HTMLElement | undefined {
  const own: HTMLElement[] = [];
  for (const parent of ancestorsOf(title.contains(link) ? title : link)) {
    if (shared.has(parent)) break;
    own.push(parent);
  }
  const { container, skip } = engine;
  const described = container && own.findLast((parent) => parent.matches(container));
  if (described) return described;
  const end = own.findIndex((parent) => parent.matches(PAGE_PARTS) || (skip && parent.querySelector(skip)));
  return own.at(end < 0 ? -1 : Math.max(end - 1, 0));
}

export function firstSlot(rules: TagRule[] | undefined, within: ParentNode): TagSlot | undefined {
  for (const { at, ...place } of rules ?? []) {
    const element = within.querySelector(at);
    if (element && !element.parentElement?.closest('a')) return { element, ...place };
  }
  return undefined;
}

/** Engines flip the inline wrappers of a link, but not the block around them. */
function afterLink(link: Element, box: HTMLElement): TagSlot {
  let element = link;
  while (element.parentElement?.localName === 'span' && element.parentElement !== box)
    element = element.parentElement;
  return { element, position: 'afterend' };
}

function snippetIn(engine: EngineDescription, box: HTMLElement): string {
  for (const selector of engine.snippet ?? []) {
    const element = box.querySelector(selector);
    if (engine.noise && element?.matches(engine.noise)) return '';
    const text = textOf(element, engine.noise);
    if (text) return text;
  }
  return longestText(box, engine.noise);
}

/** The organic results, in the page's order. It reads no style and no geometry, so it forces no layout. */
export function findResults(engine: EngineDescription, document: Document, page: URL): FoundResult[] {
  let hits: Hit[] = [];
  for (const selector of engine.titles) {
    hits = hitsOf(engine, [...document.querySelectorAll(selector)], page);
    if (hits.length > 0) break;
  }
  const shared = sharedAncestors(hits);
  const records = engine.recordAttribute ? recordsOf(document, engine.recordAttribute) : undefined;
  return hits.flatMap((hit) => {
    const box = boxOf(engine, hit, shared);
    const title = textOf(hit.title, engine.noise);
    if (!box || !title) return [];
    const address = addressIn(engine, page, { ...hit, box }, records);
    const snippet = snippetIn(engine, box);
    const tagSlot = firstSlot(engine.tag, box) ?? afterLink(hit.link, box);
    const link = address.kind === 'exact' ? address.url : webUrl(hrefOf(hit.link), page)?.href;
    return [{ container: box, tagSlot, document: { address, title, snippet }, link }];
  });
}
