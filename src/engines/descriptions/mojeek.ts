import type { EngineDescription } from '../description.ts';

export const mojeek: EngineDescription = {
  id: 'mojeek',
  name: 'Mojeek',
  sites: ['https://www.mojeek.com'],
  paths: ['/search?*'],
  queryParameter: 'q',
  webOnly: { fmt: ['html'] },
  titles: ['ul.results-standard > li h2', 'ul > li > h2'],
  container: 'ul.results-standard > li',
  snippet: ['p.s'],
  bar: [{ at: 'div.results', position: 'afterbegin' }],
  next: '.pagination li:last-child a',
  tabs: { news: '?fmt=news' },
};
