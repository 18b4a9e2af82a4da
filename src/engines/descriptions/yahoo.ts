import type { EngineDescription } from '../description.ts';

export const yahoo: EngineDescription = {
  id: 'yahoo',
  name: 'Yahoo',
  sites: ['https://*.search.yahoo.com'],
  paths: ['/search?*', '/search;*'],
  queryParameter: 'p',
  except: ['news', 'images', 'video', 'shopping'].map((tab) => `https://*${tab}.search.yahoo.com/*`),
  titles: ['#web .algo .compTitle h3', '#web > ol > li > div > div:first-child > a > h3'],
  skip: '.searchCenterTopAds, .searchCenterBottomAds, .algo li, .algo table',
  container: '#web > ol > li, .algo',
  snippet: ['.compText p', '.compText'],
  shownAddress: '.compTitle .p-abs',
  noise: 'h3 .p-abs, .p-abs .d-b',
  wrappers: [{ link: 'https://r.search.yahoo.com/*', parameters: ['RU'] }],
  bar: [{ at: '#web', position: 'afterbegin' }],
  next: 'a.next',
};
