import * as v from 'valibot';
import browser, { type Permissions } from 'webextension-polyfill';
import { defineSetting } from './setting.ts';

/** The optional permissions that one feature needs. Holding them never turns a feature on. */
export interface Needs {
  origins?: string[];
  permissions?: string[];
}

/** A released claim stays until its grants can go without harming a feature that is on. */
const Claim = v.object({
  origins: v.array(v.string()),
  permissions: v.array(v.string()),
  inUse: v.boolean(),
});
type Claims = Record<string, v.InferOutput<typeof Claim>>;

const claims = defineSetting('grantClaims', v.record(v.string(), Claim), {});

const changeClaims = (change: (all: Claims) => Promise<void> | void): Promise<void> =>
  navigator.locks.request(claims.key, async () => {
    const all = { ...(await claims.get()) };
    await change(all);
    await claims.set(all);
  });

/** Whether the pattern `wide` takes in every host of `narrow`. */
function covers(wide: string, narrow: string): boolean {
  const [scheme, , host] = wide.split('/');
  const [narrowScheme, , narrowHost] = narrow.split('/');
  const hostFits = host.startsWith('*') ? `.${narrowHost}`.endsWith(host.slice(1)) : host === narrowHost;
  return scheme === narrowScheme && hostFits;
}

/** Removing a wide pattern also revokes the narrower ones, so either direction counts. */
const overlap = (a: string, b: string): boolean => covers(a, b) || covers(b, a);

export const isGranted = (needs: Needs): Promise<boolean> =>
  browser.permissions.contains(needs as Permissions.Permissions);

/** Records that a feature relies on a grant that it already holds. */
export const claimGrant = (feature: string, { origins = [], permissions = [] }: Needs): Promise<void> =>
  changeClaims((all) => {
    all[feature] = { origins, permissions, inUse: true };
  });

/** Asks the user, and says whether they agreed. Call it first in a click handler, before any `await`. */
export async function requestGrant(feature: string, needs: Needs): Promise<boolean> {
  const granted = await browser.permissions.request(needs as Permissions.Permissions);
  if (granted) await claimGrant(feature, needs);
  return granted;
}

/**
 * Gives back what a feature was granted, as soon as no other feature needs it. Access to all sites is never
 * given back, because Chromium would take the engines of the manifest away with it.
 */
export const releaseGrant = (feature: string): Promise<void> =>
  changeClaims(async (all) => {
    if (all[feature]) all[feature].inUse = false;
    const installed = { origins: browser.runtime.getManifest().host_permissions ?? [], permissions: [] };
    const live = [installed, ...Object.values(all).filter(({ inUse }) => inUse)];
    const neededOrigins = live.flatMap(({ origins }) => origins);
    const neededApis: string[] = live.flatMap(({ permissions }) => permissions);
    for (const [name, claim] of Object.entries(all).filter(([, { inUse }]) => !inUse)) {
      const origins = claim.origins.filter(
        (origin) => !neededOrigins.some((other) => overlap(origin, other)),
      );
      const permissions = claim.permissions.filter((api) => !neededApis.includes(api));
      await browser.permissions.remove({ origins, permissions } as Permissions.Permissions);
      if (origins.length === claim.origins.length && permissions.length === claim.permissions.length)
        delete all[name];
    }
  });
