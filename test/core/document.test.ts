import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { addressOf, UNKNOWN_ADDRESS } from '../../src/core/document/document.ts';
import { PAGE_LIMIT, scanPage } from '../../src/core/document/page-terms.ts';
import { snippetFeatures } from '../../src/core/document/snippet-terms.ts';
import { termsOf, WordReader } from '../../src/core/document/words.ts';
import { Zone } from '../../src/core/document/zones.ts';

const inZone = ({ zones, traces }, zone) =>
  traces.terms.filter((_, index) => zones[index] === zone).map(({ text }) => text);
const scan = (html) => scanPage({ address: UNKNOWN_ADDRESS, html }, true);

function tokens(text) {
  const found = [];
  for (const reader = new WordReader().read(text); reader.next(); ) found.push(reader.written());
  return found;
}

describe('words', () => {
  test('are runs of letters in any script, beside numbers and telling signs', () => {
    expect(tokens('Kürbis, ПРИВЕТ… 12 € really?')).toEqual(['kürbis', 'привет', '12', '€', 'really', '?']);
  });

  test('are overlapping pairs in Chinese and Japanese', () => {
    expect(tokens('免费下载 本')).toEqual(['免费', '费下', '下载', '本']);
  });

  test('share a term when they share a stem', () => {
    expect(new Set(termsOf('reply Replies REPLIED')).size).toBe(1);
    expect(new Set(termsOf('reply replay')).size).toBe(2);
  });
});

describe('an address', () => {
  test.each([
    ['example.org/a', { kind: 'exact', url: 'https://example.org/a' }],
    [' example.org:8080 ', { kind: 'exact', url: 'https://example.org:8080/' }],
    ['mailto:someone', UNKNOWN_ADDRESS],
    ['not an address', UNKNOWN_ADDRESS],
    ['', UNKNOWN_ADDRESS],
  ])('%j is read as people mean it', (written, address) => expect(addressOf(written)).toEqual(address));

  test('that is only a host is no front page', () => {
    const features = (hostOnly) =>
      snippetFeatures({ address: addressOf('https://www.example.org/', hostOnly) }, true);
    expect(inZone(features(false), Zone.pathShape)).toContain('depth 0');
    expect(inZone(features(true), Zone.pathShape)).toEqual([]);
    expect(inZone(features(true), Zone.site)).toEqual(['example.org', 'example', '.org']);
  });

  test('gives up the words behind its escapes, broken ones too', () => {
    const features = snippetFeatures(
      { address: addressOf('https://example.org/K%C3%BCrbis/50%/kaufen') },
      true,
    );
    expect(inZone(features, Zone.path)).toEqual(expect.arrayContaining(['kürbis', 'kaufen']));
  });
});

test('a title reads the same however its accents and spaces were typed', () => {
  const keys = (title) => snippetFeatures({ address: UNKNOWN_ADDRESS, title }).keys;
  expect(keys(' Cafe\u0301\u00a0au\n  lait ')).toEqual(keys('Café au lait'));
});

test('a snippet counts a word by its stem and as it is written', () => {
  const keys = (title) => {
    const { keys, zones } = snippetFeatures({ address: UNKNOWN_ADDRESS, title });
    return [...keys.filter((_, index) => zones[index] === Zone.title)];
  };
  expect(keys('Report')).toHaveLength(1);
  expect(keys('Reported')).toEqual([...keys('Report'), expect.any(Number)]);
  expect(keys('Reported')).not.toEqual(keys('Reports'));
});

test('snippets that open with a date have one shape, whatever the date', () => {
  const shape = (snippet) => {
    const { keys, zones } = snippetFeatures({ address: UNKNOWN_ADDRESS, snippet });
    return keys.filter((_, index) => zones[index] === Zone.snippetShape);
  };
  expect(shape('Aug 19, 2019 — Rain')).toEqual(shape('März 23, 2024 — Sonne'));
  expect(shape('Aug 19, 2019 — Rain')).not.toEqual(shape('$19, or 2019 — Rain'));
});

describe('HTML', () => {
  test('is sorted into zones', () => {
    const { head, body } =
      scan(`<TITLE>Fish &amp; chips</TITLE><meta content="Fried." name=Description><link rel="canonical" href="https://example.org/fish">
      <style>p { colour: red }</style><script>hidden()</script><script type="application/ld+json">{"@type": "Recipe"}</script>
      <nav><a href="/start">Home</a></nav><H1 class="dish-name">K&uuml;rbis</H1><p>Plain <a href="/more">linked</a><button>Buy</button><svg><text>drawn</text></svg>`);
    expect(head).toMatchObject({
      title: 'Fish & chips',
      snippet: 'Fried.',
      address: { url: 'https://example.org/fish' },
    });
    expect(inZone(body, Zone.text)).toEqual(['plain']);
    expect(inZone(body, Zone.heading)[0]).toBe('kürbis');
    expect(inZone(body, Zone.menu)).toEqual(['home']);
    expect(inZone(body, Zone.linkText)).toEqual(['linked']);
    expect(inZone(body, Zone.linkTarget)).toEqual(['start', 'more']);
    expect(inZone(body, Zone.control)).toEqual(['buy']);
    expect(inZone(body, Zone.markup)).toEqual(['dish', 'name']);
    expect(inZone(body, Zone.meta)).toEqual(['description', '@recipe']);
  });

  test('inside <noscript> counts', () => {
    expect(inZone(scan('<noscript><p>Whole thread</p></noscript>').body, Zone.text)).toEqual([
      'whole',
      'thread',
    ]);
  });

  test.each([
    '<a href=x>one<a href=y>two</a>',
    '</a></a></nav>',
    '<svg/>',
    '<h1>open</h2>',
    '<iframe></iframe>',
  ])('%s does not swallow what follows', (broken) => {
    expect(inZone(scan(`${broken}<p>after`).body, Zone.text)).toEqual(['after']);
  });

  test('is read up to a limit, at any depth', () => {
    const { body } = scan(`${'<div>'.repeat(50_000)}deep${' '.repeat(PAGE_LIMIT)}beyond`);
    expect(inZone(body, Zone.text)).toEqual(['deep']);
  });

  test('of any kind gives finite features that do not depend on the page before', () => {
    const pieces = [
      '<',
      '>',
      '</',
      '/>',
      '"',
      '=',
      '&',
      '&amp;',
      '<!--',
      '<a href=',
      '<svg',
      '<script>',
      '<title>',
      '<meta name=',
      '<nav>',
      ' class=',
      ' ',
      '下载',
    ];
    const markup = fc
      .array(fc.oneof(fc.constantFrom(...pieces), fc.string({ unit: 'binary', maxLength: 6 })), {
        size: 'medium',
      })
      .map((parts) => parts.join(''));
    const stable = (html, other) => {
      const { body } = scan(html);
      scan(other);
      expect(scan(html).body).toEqual(body);
      expect(body.values.every((value) => value > 0 && value <= 1)).toBe(true);
    };
    fc.assert(fc.property(markup, markup, stable), { seed: 1, numRuns: 200 });
  });
});
