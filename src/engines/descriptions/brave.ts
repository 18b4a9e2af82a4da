import type { EngineDescription } from '../description.ts';

export const brave: EngineDescription = {
  id: 'brave',
  name: 'Brave',
  sites: ['https://search.brave.com'],
  paths: ['/search?*'],
  queryParameter: 'q',
  titles: ['.snippet[data-type=web] a .title', '[data-type=web] a div[title]'],
  skip: '.result-cluster, .deep-results',
  container: '[data-type=web]',
  snippet: ['.generic-snippet .content', '.snippet-description'],
  bar: [{ at: 'main.main-column', position: 'afterbegin' }],
  next: '#pagination a[href*="offset="]:last-of-type',
  tabs: { news: '/news', videos: '/videos' },
};
