import * as v from 'valibot';
import browser from 'webextension-polyfill';
import { FilterSchema } from '../../store/preferences.ts';

/** What the user chose for one query: a filter, and whether the standing preferences are lifted. */
export const ChoiceSchema = v.object({ ...FilterSchema.entries, lifted: v.boolean() });
export type Choice = v.InferOutput<typeof ChoiceSchema>;

export interface QueryChoice {
  query: string;
  choice: Choice;
}

// Session storage lies in memory alone, so no query reaches the disk.
const keyOf = (tabId: number): string => `choice:${tabId}`;

export async function lastChoice(tabId: number): Promise<QueryChoice | undefined> {
  return (await browser.storage.session.get(keyOf(tabId)))[keyOf(tabId)] as QueryChoice | undefined;
}

export function keepChoice(tabId: number, choice: QueryChoice): Promise<void> {
  return browser.storage.session.set({ [keyOf(tabId)]: choice });
}

export function forgetChoice(tabId: number): Promise<void> {
  return browser.storage.session.remove(keyOf(tabId));
}
