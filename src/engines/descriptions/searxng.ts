import type { EngineDescription } from '../description.ts';

/** Anyone can run SearXNG, so it has no site until the user names one. */
export const searxng: EngineDescription = {
  id: 'searxng',
  name: 'SearXNG',
  sites: [],
  paths: ['/search', '/search?*'],
  queryParameter: 'q',
  webOnly: { categories: ['general'] },
  titles: ['#urls article h3'],
  skip: '.result-images',
  container: 'article',
  snippet: ['p.content'],
  noise: '.empty_element',
  bar: [{ at: '#urls', position: 'afterbegin' }],
  empty: '#urls .dialog-error-block',
  tabs: { news: '?categories=news', videos: '?categories=videos' },
};
