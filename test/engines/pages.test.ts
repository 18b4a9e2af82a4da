import { describe, expect, test } from 'vitest';
import { google } from '../../src/engines/descriptions/google.ts';
import { searxng } from '../../src/engines/descriptions/searxng.ts';
import { INSTALL_ORIGINS } from '../../src/engines/install.ts';
import { atInstance, instanceAddress } from '../../src/engines/instance.ts';
import { resultPageAmong } from '../../src/engines/page.ts';
import { reportOf } from '../../src/engines/report.ts';
import { bingPage, googlePage, searxngPage } from '../support/result-pages.ts';
import { BING, documentsAt, GOOGLE, pageAt, parse, samples } from './read.ts';

const asDocuments = (count: number) =>
  samples(count).map(({ url, ...text }) => ({ ...text, address: { kind: 'exact', url } }));

test.each([
  [`${GOOGLE}&udm=14`, 'google'],
  [`${GOOGLE}&udm=web`, 'google'],
  ['https://www.google.co.uk/search?tbm=&q=a', 'google'],
  [`${GOOGLE}&udm=2`, undefined],
  [`${GOOGLE}&udm=50`, undefined],
  [`${GOOGLE}&tbm=nws`, undefined],
  ['https://www.google.com/maps?q=a', undefined],
  ['https://www.google.com.example/search?q=a', undefined],
  ['https://www4.bing.com/search?q=a', 'bing'],
  ['https://www.bing.com/news/search?q=a', undefined],
  ['https://duckduckgo.com/?t=h_&q=a&ia=web', 'duckduckgo'],
  ['https://html.duckduckgo.com/html/', 'duckduckgo'],
  ['https://duckduckgo.com/?q=a&ia=images&iax=images', undefined],
  ['https://duckduckgo.com/?t=h_', undefined],
  ['https://eu.startpage.com/sp/search', 'startpage'],
  ['https://de.search.yahoo.com/search;_ylt=A?p=a', 'yahoo'],
  ['https://news.search.yahoo.com/search?p=a', undefined],
])('%s is a web search of %s', (url, id) => expect(pageAt(url)?.engine.id).toBe(id));

test('at install, only Google and Bing can be reached', () => {
  expect(INSTALL_ORIGINS).toHaveLength(187 + 4);
  for (const origin of INSTALL_ORIGINS)
    expect(origin).toMatch(/^https:\/\/(www\.google\.[a-z.]+|\w+\.bing\.com)\/\*$/);
});

describe.each([
  [GOOGLE, googlePage],
  [BING, bingPage],
])('%s', (url, build) => {
  test('leaves out ads, answers and questions', () => {
    expect(documentsAt(url, build(samples(3), { extras: true }))).toEqual(asDocuments(3));
  });

  test.each([1, 3])('gives each of %i results a box of its own when no class is known', (count) => {
    const results = pageAt(url, build(samples(count)).replace(/class="[^"]*"/g, ''))?.results() ?? [];
    expect(results.map(({ document }) => document)).toEqual(asDocuments(count));
    for (const { container } of results) expect(container.parentElement?.id).toMatch(/^(rso|b_results)$/);
  });

  test('reads the same after results were tagged and hidden', () => {
    const page = pageAt(url, build(samples(3)));
    const before = page?.results() ?? [];
    for (const { container, tagSlot } of before) {
      tagSlot.element.insertAdjacentElement(
        tagSlot.position,
        container.ownerDocument.createElement('genrelens-tag'),
      );
      container.hidden = true;
    }
    expect(before).toHaveLength(3);
    page?.results().forEach(({ container, tagSlot, document }, at) => {
      expect(container === before[at].container && tagSlot.element === before[at].tagSlot.element).toBe(true);
      expect(document).toEqual(before[at].document);
    });
  });

  test('offers a next page only on the same site', () => {
    expect(pageAt(url, build([], { next: '/search?q=sample&n=2' }))?.nextPageUrl()).toBe(`${url}&n=2`);
    expect(pageAt(url, build([], { next: 'https://elsewhere.example/' }))?.nextPageUrl()).toBeUndefined();
  });
});

test('the tabs carry the query and nothing else of the search', () => {
  expect(pageAt('https://www.google.de/search?q=a%26b&start=10&udm=14')?.tabs()).toEqual([
    { kind: 'forums', url: 'https://www.google.de/search?udm=18&q=a%26b' },
    { kind: 'news', url: 'https://www.google.de/search?tbm=nws&q=a%26b' },
    { kind: 'videos', url: 'https://www.google.de/search?udm=7&q=a%26b' },
  ]);
});

test('on a phone, Google has no h3 and Bing wraps its heading in the link', () => {
  const [{ url, title, snippet }] = samples(1);
  const phoneGoogle = `<div id="rso"><div class="Ww4FFb"><a class="UBFage" href="${url}"><div role="heading" aria-level="3">${title}</div></a><div class="VwiC3b">${snippet} <a class="vzmbzf" href="${url}">Read more</a></div></div></div>`;
  const phoneBing = `<ol id="b_results"><li class="b_algo"><div class="b_algoheader"><a href="${url}"><h2>${title}</h2></a></div><div class="b_caption"><p>${snippet}</p></div><h2><a href="${url}/more">A sitelink</a></h2></li></ol>`;
  expect(documentsAt(GOOGLE, `<html><body>${phoneGoogle}</body></html>`)).toEqual(asDocuments(1));
  expect(documentsAt(BING, `<html><body>${phoneBing}</body></html>`)).toEqual(asDocuments(1));
});

describe('SearXNG', () => {
  test.each([
    [' Searx.Example.org ', 'https://searx.example.org'],
    ['https://example.org/searx/search?q=secret', 'https://example.org/searx'],
    ['https://user:secret@example.org/', 'https://example.org'],
    ['localhost:8888', 'http://localhost:8888'],
  ])('at "%s"', (typed, address) => {
    expect(instanceAddress(typed)).toBe(address);
    const page = resultPageAmong(
      [atInstance(searxng, address)],
      parse(searxngPage(samples(2))),
      `${address}/search`,
    );
    expect(page?.results().map(({ document }) => document)).toEqual(asDocuments(2));
    expect(page?.query()).toBe('sample');
  });

  test.each(['', 'two words', 'ftp://example.org', '*.example.org', 'https://*/'])('not at "%s"', (typed) => {
    expect(() => instanceAddress(typed)).toThrow('not the address of a site');
  });
});

test('a report holds no text, address, query or account detail', () => {
  const after = `<div id="gb"><a class="jo-doe">Jo</a></div><!-- hush --><script>hush</script>
    <a id="tab-Gout" class="kept about-gout" data-gout data-user="jo@hush.example" aria-label="Hush" href="/u/hush">Hush</a>`;
  const html = googlePage(samples(2), { query: 'gout remedies', extras: true, after });
  const report = reportOf(google, parse(html), new URL('https://www.google.com/search?q=gout+remedies'));
  expect(report).not.toMatch(/gout|remedies|hush|jo\b|site\d|Title|snippet of/i);
  expect(report).toContain('class="kept"');
  expect(report).toContain('found 2 results');
});
