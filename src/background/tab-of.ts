import type { Runtime } from 'webextension-polyfill';

/** The id of the tab that a message came from. */
export function tabOf({ tab }: Runtime.MessageSender): number {
  if (tab?.id === undefined) throw new Error('Only a tab may send this message');
  return tab.id;
}
