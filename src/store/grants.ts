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

/** Gives back what a feature was granted, as soon as no other feature needs it. */
export const releaseGrant = (feature: string): Promise<void> =>
  changeClaims(async (all) => {
    if (all[feature]) all[feature].inUse = false;
    const live = Object.values(all).filter(({ inUse }) => inUse);
    const installed = browser.runtime.getManifest().host_permissions ?? [];
    for (const [name, claim] of Object.entries(all).filter(([, { inUse }]) => !inUse)) {
      const optional = claim.origins.filter((origin) => !installed.includes(origin));
      const origins = optional.filter((origin) =>
        live.every((other) => !other.origins.some((needed) => overlap(origin, needed))),
      );
      const permissions = claim.permissions.filter((api) =>
        live.every((other) => !other.permissions.includes(api)),
      );
      await browser.permissions.remove({ origins, permissions } as Permissions.Permissions);
      if (origins.length === optional.length && permissions.length === claim.permissions.length)
        delete all[name];
    }
  });
