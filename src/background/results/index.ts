import * as v from 'valibot';
import browser from 'webextension-polyfill';
import { explain } from '../../core/model/evidence.ts';
import { activeEngines } from '../../engines/active.ts';
import { pagePatterns } from '../../engines/sites.ts';
import { route } from '../../messages/route.ts';
import { NoRequest, SnippetSchema } from '../../messages/schemas.ts';
import { activePalette } from '../palettes/active.ts';
import { tabOf } from '../tab-of.ts';
import { ChoiceSchema, choices } from './choices.ts';
import { addScript, startInOpenTabs } from './open-tabs.ts';

export const resultRoutes = {
  labelResults: route(
    'content',
    v.object({ documents: v.pipe(v.array(SnippetSchema), v.maxLength(1000)) }),
    async ({ documents }) => {
      const { summary, label } = await activePalette();
      return { palette: summary, labels: documents.map((document) => label(document)) };
    },
  ),

  explainResult: route(
    'content',
    v.object({ document: SnippetSchema, genre: v.string() }),
    async ({ document, genre }) => explain((await activePalette()).palette, document, genre),
  ),

  lastChoice: route('content', NoRequest, (_, sender) => choices.get(tabOf(sender))),

  keepChoice: route('content', v.object({ query: v.string(), choice: ChoiceSchema }), (choice, sender) =>
    choices.set(tabOf(sender), choice),
  ),

  loadScript: route('content', v.object({ name: v.picklist(['panels', 'grid']) }), ({ name }, sender) =>
    addScript(`/injected/${name}.js`, sender),
  ),

  openOptions: route('content', NoRequest, () => browser.runtime.openOptionsPage()),
};

export function startResults(): void {
  browser.tabs.onRemoved.addListener(choices.forget);
  browser.runtime.onInstalled.addListener(async () =>
    startInOpenTabs((await activeEngines.get()).flatMap(pagePatterns)),
  );
}
