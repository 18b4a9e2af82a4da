import type { LookupAddress } from 'node:dns';
import type { LookupFunction } from 'node:net';
import ipaddr from 'ipaddr.js';

export type Resolver = (hostname: string) => Promise<LookupAddress[]>;

export class LocalAddressError extends Error {}

export const isPublicAddress = (address: string): boolean => ipaddr.process(address).range() === 'unicast';

/** The socket connects to the very addresses that were checked, so a name cannot change its answer in between. */
export function checkedLookup(resolve: Resolver, mayBeLocal: boolean): LookupFunction {
  const check = async (hostname: string): Promise<LookupAddress[]> => {
    const found = await resolve(hostname);
    if (mayBeLocal || found.every(({ address }) => isPublicAddress(address))) return found;
    throw new LocalAddressError(`${hostname} resolves to a local or private address`);
  };
  return (hostname, { all }, callback) => {
    check(hostname).then(
      (found) => (all ? callback(null, found) : callback(null, found[0].address, found[0].family)),
      (error) => callback(error, []),
    );
  };
}
