import browser, { type Menus, type Tabs } from 'webextension-polyfill';
import { addressOf, type WebDocument } from '../../core/document/document.ts';
import { InputError } from '../../core/input-error.ts';
import { activeEngines } from '../../engines/active.ts';
import { targetOf } from '../../engines/links.ts';
import { isEngineSite } from '../../engines/sites.ts';
import { requestGrant } from '../../store/grants.ts';
import { snippetDraft } from '../../store/palettes/drafts.ts';
import { editForGood, undo } from '../../store/palettes/edit.ts';
import { addExamples } from '../../store/palettes/examples.ts';
import { READING_ACCESS } from '../../store/reading-setting.ts';
import { errorText, t } from '../../ui/text.ts';
import { documentInTab } from '../reader/read-tab.ts';
import { palettesChanged } from './changed.ts';
import { type TARGETS, UNDO_ITEM } from './menu.ts';
import { refuseIfPrivate, teach } from './teach.ts';

/** On a result page, a link may lead through the engine. */
async function linkedDocument({
  linkUrl = '',
  linkText,
  pageUrl = '',
}: Menus.OnClickData): Promise<WebDocument> {
  const page = URL.parse(pageUrl);
  const engine = page && (await activeEngines.get()).find((candidate) => isEngineSite(candidate, page));
  const target = engine ? targetOf(engine, linkUrl, page) : { url: new URL(linkUrl) };
  if (typeof target === 'string')
    throw new InputError('link_hidden', 'This link does not show where it leads.');
  return { address: addressOf(target.url.href), title: linkText };
}

async function offerUndo(token: string): Promise<void> {
  await browser.storage.session.set({ menuUndo: token });
  await palettesChanged();
  await browser.contextMenus.update(UNDO_ITEM, { enabled: token !== '' });
}

async function carryOut(
  click: Menus.OnClickData,
  { id = -1, url, title, incognito }: Tabs.Tab,
): Promise<void> {
  refuseIfPrivate(incognito);
  if (click.menuItemId === UNDO_ITEM) {
    await undo(String((await browser.storage.session.get('menuUndo')).menuUndo));
    return offerUndo('');
  }
  const [target, palette, genre]: [(typeof TARGETS)[number], string, string] = JSON.parse(
    String(click.menuItemId),
  );
  if (target !== 'link') {
    const document = (await documentInTab(id)) ?? { address: addressOf(url), title };
    return offerUndo(await teach({ palette, document, genre, scope: target }));
  }
  // Asked before anything is awaited, while this still counts as the user's click.
  const mayRead = requestGrant('examples', READING_ACCESS).catch(() => false);
  const document = await linkedDocument(click);
  await offerUndo(await teach({ palette, document, genre, scope: 'page' }));
  if (!(await mayRead)) return;
  await editForGood((edit) => addExamples(edit, palette, [{ ...snippetDraft(document, 'unread'), genre }]));
  await palettesChanged();
}

/** A menu has no room for an answer, so the toolbar button gives it. */
export async function onMenuClick(click: Menus.OnClickData, tab?: Tabs.Tab): Promise<void> {
  if (!tab) return;
  const [text, color, title] = await carryOut(click, tab).then(
    () => ['✓', '#1a7f43', t('teach_saved')],
    (error) => ['!', '#b42318', errorText(error)],
  );
  const tabId = tab.id;
  await browser.action.setBadgeBackgroundColor({ tabId, color });
  await browser.action.setTitle({ tabId, title });
  await browser.action.setBadgeText({ tabId, text });
}
