import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../src/core/input-error.ts';
import { BUILT_IN_ENGINES } from '../../src/engines/built-in.ts';
import { bing } from '../../src/engines/descriptions/bing.ts';
import { formatDescription, parseDescription } from '../../src/engines/schema.ts';
import { readLocale } from '../../src/tooling/build/locales.ts';

const read = (text: string) => parseDescription(text, (selector) => !selector.includes('!'));
const changed = (change: object) => JSON.stringify({ ...bing, ...change });

test.each(BUILT_IN_ENGINES.filter(({ sites }) => sites.length > 0))(
  '$name reads back as it was written',
  (engine) => {
    expect(read(formatDescription(engine))).toEqual(engine);
  },
);

test('a description may be spelled as editors save it and people type it', () => {
  const typed = { ...bing, id: 'Bing', sites: bing.sites.map((site) => ` ${site.toUpperCase()}/`) };
  expect(read(`\ufeff\r\n${formatDescription(typed).replaceAll('\n', '\r\n')}\r\n`)).toEqual(bing);
});

test.each([
  ['', 'json', undefined],
  ['[]', 'foreign', undefined],
  [' '.repeat(100_001), 'oversized', undefined],
  [changed({ titles: undefined }), 'missing', 'titles'],
  [changed({ script: 'alert(1)' }), 'unknown', 'script'],
  [changed({ titles: 'h2' }), 'type', 'titles'],
  [changed({ titles: [] }), 'length', 'titles'],
  [changed({ titles: ['h2', '!'] }), 'selector', 'titles.1'],
  [changed({ queryParameter: 'q"]' }), 'word', 'queryParameter'],
  [changed({ paths: ['search'] }), 'path', 'paths.0'],
  [changed({ bar: [{ at: 'main', position: 'top' }] }), 'position', 'bar.0.position'],
  ...['https://*', 'https://*.com', 'file:///a', 'https://a.example/b', 'https://a.example:99999'].map(
    (site) => [changed({ sites: [site] }), 'site', 'sites.0'],
  ),
])('fault %# is named', (text, code, field) => {
  const error = { code: `engine_${code}`, ...(field && { details: [field] }) };
  expect(() => read(text as string)).toThrow(expect.objectContaining(error));
});

test('any input gives a description or an error that has a translation', () => {
  const texts = readLocale('de');
  const clean = formatDescription(bing);
  const place = fc.nat(clean.length);
  const input = fc.oneof(
    fc.json(),
    fc
      .tuple(place, fc.nat(5), fc.string())
      .map(([at, cut, added]) => clean.slice(0, at) + added + clean.slice(at + cut)),
    fc
      .tuple(fc.constantFrom(...Object.keys(bing), 'webOnly'), fc.jsonValue())
      .map(([key, value]) => changed({ [key]: value })),
  );
  const property = fc.property(input, (text) => {
    let engine: ReturnType<typeof read>;
    try {
      engine = read(text);
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
      expect(texts[`error_${(error as InputError).code}`]).toBeDefined();
      return;
    }
    expect(read(formatDescription(engine))).toEqual(engine);
  });
  fc.assert(property, { seed: 4, numRuns: 2000, examples: [['['.repeat(40_000) + ']'.repeat(40_000)]] });
});
