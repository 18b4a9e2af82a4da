import browser, { type DeclarativeNetRequest } from 'webextension-polyfill';
import { ACTION_PATTERNS } from '../../reader/actions.ts';
import { LOCAL_DOMAINS, PUBLIC_NAME } from '../../reader/policy.ts';

type Condition = DeclarativeNetRequest.RuleConditionType;

/** `fetch` hides where a redirect leads, so the browser itself must hold each hop to the policy. */
const RULES: [priority: number, type: 'allow' | 'block', Condition][] = [
  [1, 'block', { regexFilter: '^https?://' }],
  [2, 'allow', { regexFilter: `^https://${PUBLIC_NAME}/` }],
  [3, 'block', { requestDomains: LOCAL_DOMAINS }],
  ...ACTION_PATTERNS.map((regexFilter): [number, 'block', Condition] => [3, 'block', { regexFilter }]),
];

let installed: Promise<void> | undefined;

async function install(): Promise<void> {
  // Session rules outlive the worker, but not an update of the extension.
  if ((await browser.declarativeNetRequest.getSessionRules()).length > 0) return;
  await browser.declarativeNetRequest.updateSessionRules({
    addRules: RULES.map(([priority, type, condition], index) => ({
      id: index + 1,
      priority,
      action: { type },
      condition: { ...condition, initiatorDomains: [location.hostname], resourceTypes: ['xmlhttprequest'] },
    })),
  });
}

/** Resolves once the rules guard the extension's own requests. Those of tabs are not touched. */
export function requestRules(): Promise<void> {
  installed ??= install().catch((error) => {
    installed = undefined;
    throw error;
  });
  return installed;
}
