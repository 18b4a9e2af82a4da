import { SAMPLE_QUERY, SAMPLE_RESULTS, type SampleResult } from '../shipped/sample-results.ts';

/** The extension runs on result pages alone, so the sample stands in for this address, which is never asked. */
export const SAMPLE_URL: string = `https://www.bing.com/search?q=${encodeURIComponent(SAMPLE_QUERY)}`;

const resultMarkup = ({ url, title, snippet }: SampleResult): string => `
  <li class="b_algo">
    <cite>${url}</cite>
    <h2><a href="${url}">${title}</a></h2>
    <div class="b_caption"><p>${snippet}</p></div>
  </li>`;

export const SAMPLE_PAGE: string = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>${SAMPLE_QUERY}</title>
<style>
  body { max-width: 760px; margin: 24px auto; background: white; color: #474c55; font: 14px/1.5 Arial, sans-serif }
  input { box-sizing: border-box; width: 100%; margin-bottom: 16px; padding: 11px 20px; font-size: 16px;
    border: 1px solid #d5d8de; border-radius: 24px }
  ol { margin: 0; padding: 0; list-style: none }
  .b_algo { margin: 20px }
  cite { font-size: 12px; font-style: normal }
  h2, p { margin: 0 }
  h2 { font-size: 18px; font-weight: 400 }
  a { color: #1a3fb0; text-decoration: none }
</style>
<input name="q" aria-label="Search" value="${SAMPLE_QUERY}">
<div id="b_content"><main><ol id="b_results">${SAMPLE_RESULTS.map(resultMarkup).join('')}</ol></main></div>`;
