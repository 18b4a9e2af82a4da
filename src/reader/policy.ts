import { looksLikeAction } from './actions.ts';

/** Names that only mean something inside a home or an office. */
export const LOCAL_DOMAINS =
  'localhost local localdomain internal intranet lan home corp arpa onion fritz.box'.split(' ');
/** Two labels or more, the last of which is no number: this leaves out every IP address. */
export const PUBLIC_NAME = '([a-z0-9_-]+\\.)+[a-z][a-z0-9-]*';

const IS_PUBLIC_NAME = new RegExp(`^${PUBLIC_NAME}$`);
const LONGEST_ADDRESS = 8192;
const WALL =
  /^(?:login|signin|consent)\.|\/(?:log-?in|sign[-_]?in|authwall|consent|captcha)(?:\.\w+)?(?:\/|$)/i;

function isPublicName(hostname: string): boolean {
  const isLocal = LOCAL_DOMAINS.some((domain) => `.${hostname}`.endsWith(`.${domain}`));
  return !isLocal && IS_PUBLIC_NAME.test(hostname);
}

/** Why an address may not be fetched, if so. `mayBeLocal` is for a host that the user typed. */
export function objectionTo(url: URL, mayBeLocal = false): string | undefined {
  if (url.protocol !== 'https:' && url.protocol !== 'http:') return 'it is not a web address';
  if (url.href.length > LONGEST_ADDRESS) return `it is longer than ${LONGEST_ADDRESS} characters`;
  if (url.username || url.password) return 'it carries a user name or password';
  if (!mayBeLocal && !isPublicName(url.hostname)) return 'it is a local name or a numeric address';
  if (looksLikeAction(url)) return 'it looks like an action or carries a one-time token';
  return undefined;
}

export function httpsTwin(url: URL): URL {
  return new URL(url.href.replace(/^http:/, 'https:'));
}

/** True when a request for a page ended at a place to sign in or to consent. */
export function endsAtWall(asked: URL, reached: URL): boolean {
  const isWall = ({ hostname, pathname }: URL): boolean => WALL.test(hostname + pathname);
  return isWall(reached) && !isWall(asked);
}
