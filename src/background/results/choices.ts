import * as v from 'valibot';
import { FilterSchema } from '../../store/preferences.ts';
import { tabStore } from './tab-store.ts';

/** What the user chose for one query: a filter, and whether the standing preferences are lifted. */
export const ChoiceSchema = v.object({ ...FilterSchema.entries, lifted: v.boolean() });
export type Choice = v.InferOutput<typeof ChoiceSchema>;

export interface QueryChoice {
  query: string;
  choice: Choice;
}

/** The last choice in each tab. */
export const choices = tabStore<QueryChoice>('choice');
