import type { EngineDescription } from '../description.ts';

export const bing: EngineDescription = {
  id: 'bing',
  name: 'Bing',
  sites: ['www', 'www2', 'www4', 'cn'].map((name) => `https://${name}.bing.com`),
  paths: ['/search?*'],
  queryParameter: 'q',
  titles: ['#b_results > li.b_algo h2', '#b_results > li:not([data-tag]):has(cite) h2'],
  skip: '.b_ad, li.b_ans, a[href*="/aclk?"]',
  container: '#b_results > li',
  snippet: ['.b_caption p', 'p[class*=b_lineclamp]', 'p.b_paractl', '.b_dList, .b_vList'],
  shownAddress: 'cite',
  siteName: '.tptt',
  wrappers: [
    { link: '/ck/a', parameters: ['u'], base64After: 'a1' },
    { link: '/rebates/welcome', parameters: ['url'] },
  ],
  tag: [{ at: '.b_tpcn', position: 'beforebegin', corner: true }],
  bar: [
    { at: '#b_content', position: 'beforebegin' },
    { at: '#b_topw, #b_results', position: 'beforebegin' },
  ],
  column: { at: '#b_results', inset: 20 },
  empty: '#b_results > .b_no',
  next: 'a.sb_pagN',
  tabs: { news: '/news/search', videos: '/videos/search' },
};
