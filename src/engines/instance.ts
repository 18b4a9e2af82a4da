import { InputError } from '../core/input-error.ts';
import type { EngineDescription } from './description.ts';
import { webUrl } from './links.ts';

const IS_LOCAL = /^(localhost|[\d.]+)(:\d+)?(\/|$)/i;

/** The base address of a SearXNG instance, from any of its addresses as a user types or pastes it. */
export function instanceAddress(typed: string): string {
  const text = typed.trim();
  const url = webUrl(text.includes('://') ? text : `${IS_LOCAL.test(text) ? 'http' : 'https'}://${text}`);
  if (!url || !/^[a-z\d.-]+$/.test(url.hostname) || url.pathname.includes('*'))
    throw new InputError('engine_instance', 'This is not the address of a site.');
  return url.origin + url.pathname.replace(/\/(search|preferences)?\/?$/, '');
}

/** The engine as it runs at a base address. */
export function atInstance(engine: EngineDescription, address: string): EngineDescription {
  const url = webUrl(address);
  if (!url) return engine;
  const search = `${url.pathname.replace(/\/$/, '')}/search`;
  return { ...engine, sites: [url.origin], paths: [search, `${search}?*`] };
}
