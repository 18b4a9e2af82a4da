// Links that do something when they are followed. A token works without cookies, so none is ever fetched.

/** These mean an action wherever they stand alone. A hyphen stands for any separator, or none. */
const ACTIONS = (
  'log-out log-off sign-out sign-off un-subscribe unsub opt-out opt-in add-to-cart magic-link auto-login ' +
  'abmelden abbestellen ausloggen deconnexion desinscription'
).split(' ');
/** These do too, except as the name of an entry in a manual or a dictionary. */
const VERBS = (
  'confirm confirmation verify verification validate activate activation deactivate reset recover unlock ' +
  'delete remove destroy cancel revoke approve accept decline reject invite invitation subscribe ' +
  'vote upvote downvote unfollow redeem rsvp'
).split(' ');
const TOKEN_NAMES = 'token otp nonce wpnonce csrf jwt secret signature password oobcode sesskey'.split(' ');

const anyOf = (words: string[]): string => words.join('|').replaceAll('-', ' ?');
/** What an action is done to, and words that pad its name. */
const FILLER =
  'account|action|address|all|do|e ?mail|from|invite|link|list|login|mail|me|member|my|newsletter|now|' +
  'one ?click|order|pass(?:word)?|pw|session|special|subscription|sign ?up|registration|users?|wp|your';
const phraseOf = (words: string[]): RegExp =>
  new RegExp(`^(?:(?:${FILLER}) ?){0,3}(?:${anyOf(words)})(?: ?(?:${FILLER})){0,3}$`);

const ACTION = phraseOf(ACTIONS);
const VERB = phraseOf(VERBS);
const MENTION = new RegExp(`\\b(?:${anyOf([...ACTIONS, ...VERBS])}|token|magic|login|auth)\\b`);
const TOKEN_NAME = new RegExp(`(?:${anyOf(TOKEN_NAMES)}|oob code)$`);
/** Names that carry a token only when their value looks like one. */
const KEY_NAME = /\b(?:code|key|hash|sig|ticket|auth|session|sid)$|sessid|sessionid/;
const COMMAND_NAME = /^(?:a|act|action|cmd|command|do|mode|op|task|method|page|view)$/;
const MANUAL =
  /\/(?:wiki|docs?|documentation|manual|reference|dictionary|thesaurus|definition|browse|tag(?:s|ged)?|topics?|help)\//i;
const WEB_TOKEN = /eyJ[\w-]{8,2000}\.eyJ/;

/** `resetPassword.php` and `reset_password` both give "reset password". */
const wordsOf = (text: string): string =>
  text
    .replace(/\.(?:php|aspx?|ashx|jsp|do|action|cgi|html?)$/i, '')
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, ' ')
    .trim();

/** Long, with letters and digits mixed as in no word or slug. */
const looksRandom = (text: string): boolean =>
  text.length >= 16 && (text.match(/[a-z]\d|\d[a-z]/gi)?.length ?? 0) >= 2;

function hasActingPath({ pathname, search }: URL): boolean {
  const path = pathname.replace(/%([2-7][0-9a-f])/gi, (_, hex) =>
    String.fromCharCode(Number.parseInt(hex, 16)),
  );
  const segments = path.split(/[/;]/);
  const lastToken = search.split(/[=&]/).some(looksRandom)
    ? segments.length
    : segments.findLastIndex(looksRandom);
  const isEntry = MANUAL.test(path) && !search;
  return segments.map(wordsOf).some((words, index) => {
    if (ACTION.test(words) || (VERB.test(words) && !isEntry)) return true;
    return index < lastToken && MENTION.test(words) && words.split(' ').length <= 3;
  });
}

function isActingParameter([written, value]: [string, string]): boolean {
  const name = wordsOf(written);
  const command = COMMAND_NAME.test(name) ? wordsOf(value) : name;
  if (ACTION.test(command) || VERB.test(command)) return true;
  return TOKEN_NAME.test(name) || (KEY_NAME.test(name) && looksRandom(value));
}

export function looksLikeAction(url: URL): boolean {
  const labels = url.hostname.split('.');
  return (
    (labels.length > 2 && ACTION.test(wordsOf(labels[0]))) ||
    WEB_TOKEN.test(url.pathname + url.search) ||
    hasActingPath(url) ||
    [...url.searchParams].some(isActingParameter)
  );
}

/**
 * The plainest of these links as patterns for a browser's request rules, which alone see a redirect
 * before it is followed. A browser compiles only short patterns, so each word has its own.
 */
export const ACTION_PATTERNS: string[] = [
  ...ACTIONS.map((action) => `[^/]/${action.replaceAll('-', '[-_]?')}([./?]|$)`),
  ...VERBS.map((verb) => `[^/]/${verb}(\\.php|/)?\\?`),
  ...TOKEN_NAMES.map((name) => `[?&_]${name}=`),
];
