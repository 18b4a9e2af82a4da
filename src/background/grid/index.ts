import * as v from 'valibot';
import browser, { type Runtime } from 'webextension-polyfill';
import { route } from '../../messages/route.ts';
import { NoRequest, SnippetSchema } from '../../messages/schemas.ts';
import { activePalette } from '../palettes/active.ts';
import { tabOf } from '../tab-of.ts';
import { addSeenResults, forgetTab, type Search, seenResults } from './seen-results.ts';

const Query = v.pipe(v.string(), v.maxLength(20_000));
const SeenResultSchema = v.object({ ...SnippetSchema.entries, link: SnippetSchema.entries.title });

const searchOf = (query: string, sender: Runtime.MessageSender): Search => ({
  tabId: tabOf(sender),
  origin: new URL(sender.url ?? '').origin,
  query,
});

export const gridRoutes = {
  rememberResults: route(
    'content',
    v.object({ query: Query, documents: v.pipe(v.array(SeenResultSchema), v.maxLength(1000)) }),
    ({ query, documents }, sender) => addSeenResults(searchOf(query, sender), documents),
  ),

  loadGrid: route('content', NoRequest, async (_, sender) => {
    await browser.scripting.executeScript({ target: { tabId: tabOf(sender) }, files: ['/injected/grid.js'] });
  }),

  gridResults: route('content', v.object({ query: Query }), async ({ query }, sender) => {
    const [{ summary, label }, documents] = await Promise.all([
      activePalette(),
      seenResults(searchOf(query, sender)),
    ]);
    return {
      genres: summary.genres,
      pages: documents.map(({ link, ...document }) => ({ document, link, verdict: label(document) })),
    };
  }),
};

export function startGrid(): void {
  browser.tabs.onRemoved.addListener(forgetTab);
}
