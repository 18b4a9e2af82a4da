import * as v from 'valibot';
import browser, { type Runtime } from 'webextension-polyfill';
import { route } from '../../messages/route.ts';
import { SnippetSchema } from '../../messages/schemas.ts';
import { activePalette } from '../palettes/active.ts';
import { tabOf } from '../tab-of.ts';
import { addSeenResults, type Search, searches, seenResults } from './seen-results.ts';

const Text = v.pipe(v.string(), v.maxLength(20_000));
const ListingSchema = v.object({ document: SnippetSchema, link: v.optional(Text) });

const searchOf = (query: string, sender: Runtime.MessageSender): Search => ({
  tabId: tabOf(sender),
  origin: new URL(sender.url ?? '').origin,
  query,
});

export const gridRoutes = {
  rememberResults: route(
    'content',
    v.object({ query: Text, results: v.pipe(v.array(ListingSchema), v.maxLength(1000)) }),
    ({ query, results }, sender) => addSeenResults(searchOf(query, sender), results),
  ),

  gridResults: route('content', v.object({ query: Text }), async ({ query }, sender) => {
    const [{ summary, label }, results] = await Promise.all([
      activePalette(),
      seenResults(searchOf(query, sender)),
    ]);
    return {
      genres: summary.genres,
      pages: results.map(({ document, link }) => ({ document, link, verdict: label(document) })),
    };
  }),
};

export function startGrid(): void {
  browser.tabs.onRemoved.addListener(searches.forget);
}
