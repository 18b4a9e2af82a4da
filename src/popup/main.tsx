import { type JSX, render } from 'preact';
import browser from 'webextension-polyfill';
import { send } from '../messages/send.ts';
import { labelsRevision } from '../store/labels-revision.ts';
import { useAsync } from '../ui/use-async.ts';
import { useSetting } from '../ui/use-setting.ts';
import { FilingSection } from './bookmarks/section.tsx';
import { EngineSection } from './engines/section.tsx';
import type { OpenPage } from './open-page.ts';
import { PaletteSection } from './palettes/section.tsx';

async function openPage(): Promise<OpenPage> {
  const [{ id: tabId = -1, url = '', incognito }] = await browser.tabs.query({
    active: true,
    currentWindow: true,
  });
  return { tabId, url, incognito, ...(await send('readTab', { tabId })) };
}

function Popup(): JSX.Element {
  const { value: page } = useAsync(openPage, [useSetting(labelsRevision)]);
  return (
    <main class="stack">
      {page && (
        <>
          <EngineSection page={page} />
          <PaletteSection page={page} />
          <FilingSection page={page} />
        </>
      )}
    </main>
  );
}

render(<Popup />, document.body);
