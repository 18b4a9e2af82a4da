import type { EngineDescription } from '../description.ts';

// The `_ext_ub_` classes are Kagi's own hooks for extensions.
export const kagi: EngineDescription = {
  id: 'kagi',
  name: 'Kagi',
  sites: ['https://kagi.com'],
  paths: ['/search?*', '/html/search?*'],
  queryParameter: 'q',
  titles: ['._ext_ub_r ._ext_ub_t', '.search-result .__sri_title_link'],
  container: '._ext_ub_r, .search-result',
  snippet: ['.__sri-desc'],
  noise: '.summarize-link',
  tabs: { news: '/news', videos: '/videos' },
};
