import browser, { type Menus } from 'webextension-polyfill';
import { SCOPES } from '../../store/palettes/rules.ts';
import { genreName, t } from '../../ui/text.ts';
import { activePalette } from './active.ts';

export const TARGETS = [...SCOPES, 'link'] as const;
export const UNDO_ITEM = 'undo';
const WEB = ['https://*/*', 'http://*/*'];

/** In a menu, `&` marks a shortcut and `%s` stands for the selection. */
const literal = (title: string): string => title.replaceAll('&', '&&').replaceAll('%s', '%\u200bs');

async function menuItems(): Promise<Menus.CreateCreatePropertiesType[]> {
  const { id: palette, genres } = (await activePalette()).summary;
  const submenus = TARGETS.flatMap((target) => {
    const place: Menus.CreateCreatePropertiesType =
      target === 'link'
        ? { contexts: ['link'], targetUrlPatterns: WEB }
        : { contexts: ['page'], documentUrlPatterns: WEB };
    return [
      { ...place, id: target, title: t(`teach_menu_${target}`) },
      ...genres.map((genre) => ({
        ...place,
        id: JSON.stringify([target, palette, genre.id]),
        parentId: target,
        title: literal(genreName(genre)),
      })),
    ];
  });
  return [
    ...submenus,
    { id: UNDO_ITEM, title: t('teach_menu_undo'), contexts: ['page', 'link'], enabled: false },
  ];
}

/** Makes the context menu list the genres in use. The browser keeps it while the worker is stopped. */
export function updateMenu(): Promise<void> {
  return navigator.locks.request('menu', async () => {
    // Firefox on Android has none.
    if (!browser.contextMenus) return;
    const items = await menuItems();
    const menu = JSON.stringify(items);
    if (menu === (await browser.storage.session.get('menu')).menu) return;
    await browser.storage.session.remove('menu');
    await browser.contextMenus.removeAll();
    for (const item of items) browser.contextMenus.create(item);
    await browser.storage.session.set({ menu });
  });
}
