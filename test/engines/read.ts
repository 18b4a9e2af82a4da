import { parseHTML } from 'linkedom';
import { BUILT_IN_ENGINES } from '../../src/engines/built-in.ts';
import { resultPageAmong } from '../../src/engines/page.ts';

export const GOOGLE = 'https://www.google.com/search?q=sample';
export const BING = 'https://www.bing.com/search?q=sample';

export const parse = (html: string) => parseHTML(html).document as unknown as Document;

export const pageAt = (url: string, page: string | Document = '<html><body></body></html>') =>
  resultPageAmong(BUILT_IN_ENGINES, typeof page === 'string' ? parse(page) : page, url);

export const documentsAt = (url: string, page: string | Document) =>
  pageAt(url, page)
    ?.results()
    .map(({ document }) => document) ?? [];

export const samples = (count: number) =>
  Array.from({ length: count }, (_, at) => ({
    url: `https://site${at}.example/page`,
    title: `Title ${at}`,
    snippet: `The snippet of result number ${at}.`,
  }));
