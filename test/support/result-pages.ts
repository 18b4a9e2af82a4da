import { escapeUTF8 as text } from 'entities';

export interface SampleResult {
  url: string;
  title: string;
  snippet: string;
  /** The link as the engine writes it, when it is not the address itself. */
  href?: string;
  /** What stands in place of the displayed address, such as a count of views. */
  shown?: string;
  siteName?: string;
}

export interface PageOptions {
  query?: string;
  /** The address of the next page. */
  next?: string;
  dark?: boolean;
  rtl?: boolean;
  /** Adds what must get no tag: an ad, an AI answer a screen high, and "People also ask". */
  extras?: boolean;
  /** Markup for the end of the body. */
  after?: string;
}

const DECOY = { url: 'https://decoy.example/', title: 'Not an organic result', snippet: 'It gets no tag.' };

function partsOf({ url, title, snippet, href = url, shown, siteName }: SampleResult) {
  const { origin, hostname, pathname } = new URL(url);
  return {
    href: text(href),
    title: text(title),
    snippet: text(snippet),
    shown: text(shown ?? [origin, ...pathname.split('/').filter(Boolean)].join(' › ')),
    siteName: text(siteName ?? hostname),
  };
}

function page({ query = 'sample', dark, rtl, after = '' }: PageOptions, style: string, body: string) {
  const [background, colour, link] = dark
    ? ['#1f1f1f', '#bfbfbf', '#99c3ff']
    : ['#fff', '#474747', '#1a0dab'];
  return `<!doctype html><html lang="${rtl ? 'he' : 'en'}" dir="${rtl ? 'rtl' : 'ltr'}"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width"><title>${text(query)}</title>
<style>body{margin:16px;font:14px/22px Arial,sans-serif;background:${background};color:${colour}}
a{color:${link};text-decoration:none}h2,h3{margin:0;font:20px/26px Arial,sans-serif}
cite{display:block;font-size:12px;font-style:normal;color:${colour};overflow-wrap:anywhere}
form{margin-bottom:24px}.answer{height:100vh}${style}</style></head>
<body><form><input name="q" aria-label="Search" value="${text(query)}"></form>${body}${after}</body></html>`;
}

/** One result in Google's desktop markup, flipped wrappers included. */
export function googleResult(result: SampleResult) {
  const { href, title, snippet, shown, siteName } = partsOf(result);
  const source = `<span class="VuuXrf">${siteName}</span><cite>${shown}</cite>`;
  return `<div class="MjjYud"><div class="Ww4FFb vt6azd tF2Cxc"><div class="yuRUbf"><div class="b8lM7">
<span class="V9tjod"><a href="${href}"><h3>${title}</h3><div class="ESMNde">${source}</div></a></span>
</div></div><div class="VwiC3b">${snippet}</div></div></div>`;
}

/** For `https://www.google.com/search?q=…`. More results can be appended to `#rso`. */
export function googlePage(results: SampleResult[], options: PageOptions = {}) {
  const extra = (markup: string) => (options.extras ? markup : '');
  const decoy = googleResult(DECOY);
  return page(
    options,
    `#center_col{max-width:652px}.vt6azd{margin-bottom:30px}
.V9tjod{display:inline-block}.V9tjod,.V9tjod h3,.ESMNde{transform:scaleY(-1)}`,
    `<div id="rcnt"><div id="center_col" role="main">
${extra(`<div id="m-x-content" class="answer">${decoy}</div><div id="tads"><div data-text-ad>${decoy}</div></div>`)}
<div id="search"><div id="rso">${results.map(googleResult).join('')}
${extra(`<div class="MjjYud"><div class="related-question-pair" data-q="Why?">${decoy}</div></div>`)}</div></div>
<div id="botstuff">${options.next ? `<a id="pnnext" href="${text(options.next)}">Next</a>` : ''}</div></div></div>`,
  );
}

export function bingResult(result: SampleResult, kind = 'b_algo') {
  const { href, title, snippet, shown, siteName } = partsOf(result);
  return `<li class="${kind}"><div class="b_tpcn"><a class="tilk" href="${href}"><div class="tptt">${siteName}</div>
<div class="b_attribution"><cite>${shown}</cite></div></a></div><h2><a href="${href}">${title}</a></h2>
<div class="b_caption"><p>${snippet}</p></div></li>`;
}

/** For `https://www.bing.com/search?q=…`. More results can be appended to `#b_results`. */
export function bingPage(results: SampleResult[], options: PageOptions = {}) {
  const extras = options.extras ? bingResult(DECOY, 'b_ans answer') + bingResult(DECOY, 'b_ad') : '';
  const next = options.next
    ? `<li class="b_pag"><a class="sb_pagN" href="${text(options.next)}">Next</a></li>`
    : '';
  return page(
    options,
    'main{max-width:648px}#b_results{margin:0;padding:0;list-style:none}li{margin-bottom:24px}p{margin:0}',
    `<div id="b_content"><main><ol id="b_results">${extras}${results.map((result) => bingResult(result)).join('')}
${next}</ol></main></div>`,
  );
}

/** For `/search` on a SearXNG instance. */
export function searxngPage(results: SampleResult[], options: PageOptions = {}): string {
  const articles = results
    .map(partsOf)
    .map(
      ({ href, title, snippet }) =>
        `<article class="result result-default"><h3><a href="${href}">${title}</a></h3><p class="content">${snippet}</p></article>`,
    );
  return page(options, '', `<div id="urls" role="main">${articles.join('')}</div>`);
}
