import type { EngineDescription } from '../description.ts';

export const startpage: EngineDescription = {
  id: 'startpage',
  name: 'Startpage',
  sites: ['https://*.startpage.com'],
  paths: ['/sp/search*', '/do/search*', '/do/dsearch*', '/do/asearch*', '/do/metasearch*', '/rvd/search*'],
  queryParameter: 'query',
  webOnly: { cat: ['web'] },
  titles: [
    ':is(.w-gl, .w-bg) > .result a.result-link h2',
    ':is(.w-gl, .w-bg) > .result a.result-link',
    'a[data-testid=gl-title-link]',
  ],
  skip: '[data-testid=sitelinks]',
  container: '.result',
  snippet: ['p.description'],
  bar: [{ at: 'section#main', position: 'afterbegin' }],
  tabs: { news: '?cat=news', videos: '?cat=video' },
};
