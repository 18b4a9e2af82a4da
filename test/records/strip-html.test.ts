import fc from 'fast-check';
import { expect, test } from 'vitest';
import { UNKNOWN_ADDRESS } from '../../src/core/document/document.ts';
import { scanPage } from '../../src/core/document/page-terms.ts';
import { stripHtml } from '../../src/core/records/strip-html.ts';

const scanned = (html: string) => scanPage({ address: UNKNOWN_ADDRESS, html });

const PARTS = [
  '<title>Soup &amp; bread</title>',
  '<meta name=description content=\'A "warm" dinner\'>',
  '<meta property="og:type" content="article">',
  '<link rel="canonical" href="https://a.example/soup">',
  '<script type="application/ld+json">{"@type": "Recipe", "author": {"@type":"Person"}}</script>',
  '<script>if (a < b) run("<p>")</script>',
  '<style>p > a { color: red }</style>',
  '<DIV CLASS="post wide" style="top:0" data-id=4>',
  '</div>',
  '<nav>',
  '</nav>',
  '<h1>Lentil soup</h1>',
  '<a href="/shop?a=1&amp;b=2">Buy now</a>',
  '<svg><path d="M0 0"/><text>drawn</text></svg>',
  '<input type="search" name="q" placeholder="Find">',
  '<button>Add to cart</button>',
  '<p>Simmer the lentils with an onion until they are soft, and season them well.',
  '<!-- note -->',
  '<br/>',
  ' \n ',
];

test('a stripped page has the features of the original', () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...PARTS), maxLength: 25 }), (html) => {
      expect(scanned(stripHtml(html))).toEqual(scanned(html));
    }),
    { seed: 5, numRuns: 300 },
  );
});

test('keeps nothing that was typed, and no script or token', () => {
  const stripped = stripHtml(`<meta name="csrf-token" content="secret"><script>secret()</script>
<form><input value="secret" data-initial="secret"><textarea>secret</textarea><output>secret</output></form>
<div contenteditable><div>secret</div><a href="/secret">secret</a></div><p role="textbox">secret</p>
<textarea/>secret</textarea><div contenteditable="false">first</div>last`);
  expect(stripped).not.toContain('secret');
  expect(stripped).toMatch(/first.*last/);
});

test('broken markup is stripped without a failure, and never grows beyond three times its length', () => {
  const unit = fc.constantFrom('<', '>', '</', '/>', '<!--', '"', '=', ' ', 'a', 'id', 'script', 'textarea');
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 60 }), (html) => stripHtml(html).length <= 3 * html.length),
    { seed: 5, numRuns: 1000 },
  );
});
