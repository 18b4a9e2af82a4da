import type { EngineDescription } from './description.ts';

/** Whether `text` fits a pattern in which `*` stands for any text. It never backtracks. */
export function fits(text: string, pattern: string): boolean {
  const [head, ...parts] = pattern.split('*');
  const tail = parts.pop();
  if (tail === undefined) return text === head;
  let from = head.length;
  for (const part of parts) {
    const at = text.indexOf(part, from);
    if (at < 0) return false;
    from = at + part.length;
  }
  return text.startsWith(head) && text.slice(from).endsWith(tail);
}

/** As in a match pattern, `*.example.org` takes in `example.org` itself. */
export const isOnSite = (origin: string, site: string): boolean =>
  fits(origin, site) || origin === site.replace('*.', '');

export const isEngineSite = (engine: EngineDescription, url: URL): boolean =>
  engine.sites.some((site) => isOnSite(url.origin, site));

/** True for a search in any vertical. */
export const isSearch = (engine: EngineDescription, url: URL): boolean =>
  engine.paths.some((path) => fits(url.pathname + url.search, path)) && isEngineSite(engine, url);

export const isWebSearch = (engine: EngineDescription, url: URL): boolean =>
  isSearch(engine, url) &&
  !engine.except?.some((pattern) => fits(url.href, pattern)) &&
  Object.entries(engine.webOnly ?? {}).every(([name, values]) =>
    url.searchParams.getAll(name).every((value) => !value || values.includes(value)),
  );

/** Firefox matches no pattern that names a port, and one without it covers every port. */
const patterns = (sites: string[], paths: string[]): string[] =>
  sites.flatMap((site) => paths.map((path) => site.replace(/:\d+$/, '') + path));

/** The host permissions that an engine needs. */
export const originPatterns = (engine: EngineDescription): string[] => patterns(engine.sites, ['/*']);

/** Where the content script runs for an engine. */
export const pagePatterns = (engine: EngineDescription): string[] => patterns(engine.sites, engine.paths);
