import type { EngineDescription } from '../description.ts';

// One description serves the scripted page and the plain HTML page.
export const duckduckgo: EngineDescription = {
  id: 'duckduckgo',
  name: 'DuckDuckGo',
  sites: ['', 'html.', 'noai.', 'safe.', 'start.'].map((name) => `https://${name}duckduckgo.com`),
  paths: ['/?q=*', '/?*&q=*', '/html*'],
  queryParameter: 'q',
  except: ['images', 'videos', 'news', 'shopping', 'chat'].map((tab) => `*&ia=${tab}*`),
  webOnly: { iar: ['web'], iaxm: [] },
  titles: ['li[data-layout=organic] h2, .result a.result__a', '#links > div h2'],
  skip: '.result--ad, a[href*="duckduckgo.com/y.js"]',
  container: 'li[data-layout=organic], .result, #links > div',
  snippet: ['[data-result=snippet]', '.result__snippet'],
  shownAddress: '[data-testid=result-extras-url-link], .result__url',
  wrappers: [{ link: '/l/', parameters: ['uddg'] }],
  tag: [{ at: '.result__url', position: 'afterend' }],
  bar: [
    { at: '.react-results--main', position: 'beforebegin' },
    { at: '#links.results', position: 'afterbegin' },
  ],
  empty: '.no-results, [data-testid=no-results]',
  tabs: {
    news: 'https://duckduckgo.com/?ia=news&iar=news',
    videos: 'https://duckduckgo.com/?ia=videos&iax=videos',
  },
};
