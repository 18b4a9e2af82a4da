import { h, render } from 'preact';
import { send } from '../../messages/send.ts';
import grid from '../../ui/grid/grid.css?inline';
import { ShadowHost } from '../../ui/shadow-host.ts';
import theme from '../../ui/theme.css?inline';
import { colourSchemeAt } from '../colour-scheme.ts';
import dialog from './dialog.css?inline';
import { GridDialog } from './dialog.tsx';

const GRID = 'genrelens-grid';

globalThis.showGenreGrid = async (query, shown): Promise<void> => {
  const reply = await send('gridResults', { query });
  const pages = reply.pages.map((page) => ({ ...page, verdict: shown(page.document) ?? page.verdict }));
  const host = new ShadowHost(GRID, theme + grid + dialog);
  host.body.style.colorScheme = colourSchemeAt(document.body);
  // A second press may come before the first is answered.
  document.querySelector(GRID)?.remove();
  document.body.append(host.element);
  render(h(GridDialog, { query, pages, genres: reply.genres, onClose: () => host.remove() }), host.body);
};
