import type { Address } from '../../core/document/document.ts';

/** From the narrowest to the widest, which is also the order in which they count. */
export const SCOPES = ['page', 'path', 'site'] as const;
export type Scope = (typeof SCOPES)[number];

const DEEPEST_PATH = 12;
/** Parameters that tell where a visitor came from, not which page it is. */
const TRACKING = /^(utm_\w+|gclid|fbclid|msclkid|srsltid)=/;

const siteOf = (host: string): string => host.toLowerCase().replace(/^www\.|\.$/g, '');

export const ruleOf = (scope: Scope, pattern: string): string => `${scope} ${pattern}`;
export const scopeOf = (rule: string): Scope => rule.slice(0, 4) as Scope;
export const patternOf = (rule: string): string => rule.slice(5);

function siteRules(host: string): string[] {
  const labels = siteOf(host).split('.');
  return labels
    .slice(0, Math.max(1, labels.length - 1))
    .map((_, from) => ruleOf('site', labels.slice(from).join('.')));
}

/** Every rule that would cover an address, the one that counts most first. Scheme and `www.` make no difference. */
export function rulesCovering(address: Address): string[] {
  if (address.kind === 'host') return siteRules(address.host);
  const url = address.kind === 'exact' ? URL.parse(address.url) : null;
  if (!url?.hostname) return [];
  const segments = url.pathname.split('/').filter(Boolean);
  const pathTo = (depth: number): string => [siteOf(url.host), ...segments.slice(0, depth)].join('/');
  const query = url.search
    .slice(1)
    .split('&')
    .filter((parameter) => !TRACKING.test(parameter))
    .join('&');
  // Some web applications keep the page's address in the fragment.
  const route = /^#[!/]/.test(url.hash) ? url.hash : '';
  const depth = Math.min(segments.length, DEEPEST_PATH);
  return [
    ruleOf('page', `${pathTo(segments.length)}${query && `?${query}`}${route}`),
    ...Array.from({ length: depth }, (_, up) => ruleOf('path', pathTo(depth - up))),
    ...siteRules(url.hostname),
  ];
}

/** The rule of each scope that a correction at this address would make. That of a path is for its first folder. */
export function ruleFor(address: Address, scope: Scope): string | undefined {
  const rules = rulesCovering(address).filter((rule) => scopeOf(rule) === scope);
  return scope === 'path' ? rules.at(-1) : rules[0];
}
