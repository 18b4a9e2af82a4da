import type { EngineDescription } from '../description.ts';

export const ecosia: EngineDescription = {
  id: 'ecosia',
  name: 'Ecosia',
  sites: ['https://www.ecosia.org'],
  paths: ['/search?*'],
  queryParameter: 'q',
  titles: ['[data-test-id=organic-result] h2'],
  skip: '[data-test-id=mainline-result-ad], [data-test-id=mainline-result-entity]',
  container: '[data-test-id=mainline-result-web], [data-test-id=organic-result]',
  snippet: ['[data-test-id=web-result-description]'],
  bar: [{ at: '[data-test-id=mainline]', position: 'afterbegin' }],
  next: 'a[data-test-id=next-button]',
  tabs: { news: '/news', videos: '/videos' },
};
