import type { EngineDescription } from '../description.ts';
import { GOOGLE_SUFFIXES } from './google-suffixes.ts';

const PHONE_TITLE = ':is(a[role=presentation], a.UBFage) [role=heading][aria-level="3"]';

// Google's class names change often, so they only refine what elements, roles and ids already say.
export const google: EngineDescription = {
  id: 'google',
  name: 'Google',
  sites: GOOGLE_SUFFIXES.map((suffix) => `https://www.google.${suffix}`),
  paths: ['/search?*'],
  queryParameter: 'q',
  webOnly: { udm: ['14', 'web'], tbm: [] },
  titles: [`:is(#rso, #botstuff) a h3, ${PHONE_TITLE}`, 'a:has(cite) h3', 'a[href^="/url?"] h3'],
  skip: [
    '[data-text-ad], #tads, #tadsb, #bottomads, a[href*="/aclk?"]',
    // People also ask, and the answer box above the results.
    '[data-q], .related-question-pair, #Odp5De',
    // AI Overview.
    '#eKIzJc, #m-x-content, [data-subtree=mfc], [data-subtree=aimc]',
    // News, videos, posts, images, sitelinks and the side panel.
    '[data-news-cluster-id], .sHEJob, .eejeod, .vCUuC, g-scrolling-carousel, g-section-with-header, #rso table, #rhs',
  ].join(', '),
  container: '.vt6azd, .Ww4FFb, .g, .tF2Cxc, [data-hveid][lang], [data-snc]',
  snippet: ['.VwiC3b', '.ITZIwc', '[data-sncf="1"]'],
  shownAddress: 'cite, .ob9lvb',
  siteName: '.VuuXrf, .BTu2cd',
  noise: 'a.vzmbzf, a[href*="#:~:text="]',
  wrappers: [
    { link: '/url', parameters: ['url', 'q'] },
    { link: '/goto', parameters: ['url'] },
    { link: '/interstitial', parameters: ['url'] },
    { link: 'https://translate.google.com/translate', parameters: ['u'] },
  ],
  recordAttribute: 'jsdata',
  tag: [
    // The block around the link starts with the site's name; the address is on a second line.
    { at: 'div:has(> span > a > h3):has(a img, a svg, .VuuXrf)', position: 'beforebegin', corner: true },
    { at: '.VwiC3b', position: 'beforebegin' },
  ],
  bar: [
    { at: '#cnt > #atvcap, #rcnt', position: 'beforebegin' },
    { at: '#center_col', position: 'afterbegin' },
  ],
  column: { at: '#center_col' },
  empty: '#topstuff .card-section:has(ul), #botstuff .card-section:has(ul)',
  // On a phone, "More search results" is a link too.
  next: 'a#pnnext, #center_col a[role=button][href*="&start="]',
  tabs: { forums: '?udm=18', news: '?tbm=nws', videos: '?udm=7' },
};
