import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseShownAddress } from '../../src/engines/address.ts';
import { bing } from '../../src/engines/descriptions/bing.ts';
import { duckduckgo } from '../../src/engines/descriptions/duckduckgo.ts';
import { google } from '../../src/engines/descriptions/google.ts';
import { yahoo } from '../../src/engines/descriptions/yahoo.ts';
import { targetOf } from '../../src/engines/links.ts';
import { bingPage, googlePage, type SampleResult } from '../support/result-pages.ts';
import { BING, documentsAt, GOOGLE } from './read.ts';

const encoded = encodeURIComponent;
const base64Url = (text: string) => Buffer.from(text, 'latin1').toString('base64url');
const bingLink = (url: string) =>
  `https://www.bing.com/ck/a?!&&p=1&u=a1${Buffer.from(url).toString('base64url')}&ntb=1`;

const WRAPPERS = [
  [google, GOOGLE, (url: string) => `/url?q=${encoded(url)}&sa=U`],
  [
    google,
    'https://www.google.de/search?q=a',
    (url: string) => `https://www.google.com/url?q=&url=${encoded(url)}`,
  ],
  [bing, 'https://cn.bing.com/search?q=a', bingLink],
  [bing, BING, (url: string) => bingLink(`https://www.bing.com/rebates/welcome?url=${encoded(url)}`)],
  [
    duckduckgo,
    'https://html.duckduckgo.com/html/',
    (url: string) => `//duckduckgo.com/l/?uddg=${encoded(url)}&rut=1`,
  ],
  [
    yahoo,
    'https://uk.search.yahoo.com/search?p=a',
    (url: string) => `https://r.search.yahoo.com/_ylt=A;_ylu=B/RV=2/RU=${encoded(url)}/RK=2/RS=x-`,
  ],
] as const;

describe.each(WRAPPERS)('wrapper %#', (engine, page, wrap) => {
  test('gives back any address', () => {
    const property = fc.property(fc.webUrl({ withQueryParameters: true, withFragments: true }), (url) => {
      expect(targetOf(engine, wrap(url), new URL(page))).toMatchObject({ url: new URL(url) });
    });
    fc.assert(property, { seed: 1, examples: [['https://de.wikipedia.org/wiki/Kürbis?a=b+c']] });
  });

  test('never throws or yields the engine, however its value is damaged', () => {
    const link = wrap('https://example.org/a/b?c=d');
    const valueStart = link.search(/\b(q|u|uddg|RU)=/);
    const property = fc.property(
      fc.integer({ min: valueStart, max: link.length }),
      fc.string(),
      (end, tail) => {
        const target = targetOf(engine, link.slice(0, end) + tail, new URL(page));
        if (typeof target === 'object')
          expect(target.url.hostname).not.toMatch(/(google|bing|duckduckgo|yahoo)\.(com|de)$/);
      },
    );
    fc.assert(property, { seed: 2, numRuns: 1000 });
  });
});

const RESULT = { url: 'https://example.org/forum/t', title: 'A title', snippet: 'A snippet.' };
const SHOWN = { kind: 'host', host: 'example.org', trail: 'forum › t' };

test.each([
  [
    '/ck/a?u=a1aHR0cHM6Ly9leGFtcGxlLm9yZy9hYj9xPX5-fg',
    { kind: 'exact', url: 'https://example.org/ab?q=~~~' },
  ],
  ['/ck/a?u=a1aHR0cHM6Ly9leGFtcGxlLm9y', SHOWN],
  ['/ck/a?u=a1aHR0cHM6Ly9leGFt', SHOWN],
  ['/ck/a?u=a1aHR0c', SHOWN],
  ['/ck/a?p=1', SHOWN],
  [bingLink('javascript:alert(1)'), SHOWN],
  [bingLink('/videos/search?q=a'), undefined],
])('the Bing link %s', (href, address) => {
  expect(documentsAt(BING, bingPage([{ ...RESULT, href }]))[0]?.address).toEqual(address);
});

test("a result on the engine's own host keeps its address", () => {
  const url = 'https://www.google.com/chrome/';
  expect(documentsAt(GOOGLE, googlePage([{ ...RESULT, url }]))[0].address).toEqual({ kind: 'exact', url });
});

describe('an opaque Google link', () => {
  const TOKEN = '"/goto?url\\u003dCAESaaaa\\u003d"';
  const EXACT = { kind: 'exact', url: RESULT.url };
  const records = (record: string) =>
    `var m={"key1":[null,${TOKEN},${record}],"key2":["https://example.org/other"]};window.W_jd=m`;

  function addressWith(script: string, shown: Partial<SampleResult> = {}, key = 'jsdata="l7Bhpb;_;key1"') {
    const page = googlePage([{ ...RESULT, href: '/goto?url=CAESaaaa%3D', ...shown }], {
      after: `<script>${script}</script>`,
    });
    return documentsAt(GOOGLE, page.replace('class="yuRUbf"', key))[0].address;
  }

  test('takes the address from the page’s data, in each form that it has', () => {
    const request = base64Url(`\x0a\x1b${RESULT.url}\x12rest`);
    expect(addressWith(records(`["https://example.org/"],[["a ] b","${RESULT.url}"]]`))).toEqual(EXACT);
    expect(
      addressWith(records(`"/search/about-this-result?origin\\u003da\\u0026req\\u003d${request}"`)),
    ).toEqual(EXACT);
    expect(addressWith(`window['W_jd']['key1']=["https:\\/\\/example.org\\/forum\\/t"];`)).toEqual(EXACT);
  });

  test('finds its record by the token when the result names none', () => {
    expect(
      addressWith(`var d=[${TOKEN},["${RESULT.url}","A title"]],e=["https://example.org/other"]`, {}, ''),
    ).toEqual(EXACT);
  });

  test('falls back to the displayed address when the data is absent or disagrees', () => {
    expect(addressWith('')).toEqual(SHOWN);
    expect(addressWith(records('"https://elsewhere.example/forum/t"'))).toEqual(SHOWN);
    expect(addressWith(records('"https://example.org/"'))).toEqual(SHOWN);
  });

  test('falls back to the site’s name, and then to nothing, beside a count of views', () => {
    const counted = { shown: '1.4M+ views · 2 years ago', siteName: 'Example · A channel' };
    expect(addressWith(records(`"${RESULT.url}"`), counted)).toEqual(EXACT);
    expect(addressWith('', counted)).toEqual({ kind: 'unknown', siteName: 'Example · A channel' });
    expect(addressWith('', { ...counted, siteName: '' })).toEqual({ kind: 'unknown' });
  });

  test('survives any script', () => {
    const piece = fc.constantFrom(
      'W_jd',
      '"key1":',
      TOKEN,
      '[',
      ']',
      '"',
      '\\',
      '\\u00',
      '"https://',
      '/about-this-result?req=',
      'A',
      ',',
    );
    const property = fc.property(fc.array(piece, { maxLength: 40 }), (pieces) => {
      expect(addressWith(pieces.join(''))).toEqual(SHOWN);
    });
    fc.assert(property, { seed: 3, numRuns: 200 });
  });
});

test.each([
  '40.6M+ followers',
  '10+ comments · 1 year ago',
  '106,9K+ weergaven',
  '1.2K',
  'https://www.examp...',
  '',
])('"%s" is no address', (text) => expect(parseShownAddress(text)).toEqual({ kind: 'unknown' }));
