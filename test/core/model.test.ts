import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../src/core/input-error.ts';
import { classify } from '../../src/core/model/classify.ts';
import { coreVocabulary, explain } from '../../src/core/model/evidence.ts';
import { layersUnder, zeros } from '../../src/core/model/layers.ts';
import { papersPalette } from '../../src/core/model/merge.ts';
import {
  MAX_PALETTE_BYTES,
  readPalette,
  readSample,
  writePalette,
} from '../../src/core/model/palette-file.ts';
import { addRows, packTable } from '../../src/core/model/term-table.ts';
import { carriedGenres, likelyGenres } from '../../src/core/model/verdict.ts';
import { trainPalette } from '../../src/core/training/train.ts';
import { finish } from '../../src/core/work.ts';
import {
  asPage,
  FIVE_EACH,
  PRODUCT,
  recipe,
  result,
  shipped,
  shippedFile,
  THREAD,
  WALL,
} from './examples.ts';

const chance = (palette, document, genre) =>
  classify(palette, document).genres.find(({ id }) => id === genre).p;

describe('the shipped model', () => {
  test('stays within 4 MB, and its snippet stage within 3', () => {
    expect(shippedFile.length).toBeLessThanOrEqual(4_000_000);
    expect(writePalette({ genres: shipped.genres, snippet: shipped.snippet }).length).toBeLessThanOrEqual(
      3_000_000,
    );
  });

  test('is sure of clear cases, and unsure of nothing at all', () => {
    expect(classify(shipped, THREAD)).toMatchObject({ sure: true, fits: true, blocked: false });
    expect([THREAD, PRODUCT].map((document) => carriedGenres(classify(shipped, document)))).toEqual([
      ['discussion'],
      ['shop'],
    ]);
    expect(classify(shipped, result('', '')).sure).toBe(false);
  });

  test('ranks every genre, with probabilities that add up, for any input', () => {
    const text = fc.option(fc.string({ unit: 'binary' }), { nil: undefined });
    const ranked = (url, title, snippet, html) => {
      const chances = classify(shipped, { ...result(url, title, snippet), html }).genres.map(({ p }) => p);
      expect(chances).toHaveLength(13);
      expect(chances).toEqual(chances.toSorted((a, b) => b - a));
      expect(chances.reduce((a, b) => a + b)).toBeCloseTo(1);
    };
    fc.assert(
      fc.property(fc.oneof(fc.webUrl({ withQueryParameters: true }), text), text, text, text, ranked),
      { seed: 1 },
    );
  });

  test('lets the snippet stand behind a wall', () => {
    expect(classify(shipped, { ...PRODUCT, html: WALL })).toEqual({
      ...classify(shipped, PRODUCT),
      blocked: true,
    });
    expect(classify(shipped, { ...PRODUCT, html: '' }).blocked).toBe(true);
  });

  test('does not take a short page for a wall', () => {
    const html =
      '<title>Bridge approved</title><h1>Bridge approved</h1><p>The council voted on Monday to build it, a spokesperson said. Work starts in spring and will take two years.</p><p>Residents had campaigned for a crossing since the ferry closed. The county will pay for half of it, and tolls for the rest.</p>';
    expect(classify(shipped, { ...result('https://example.org/page', ''), html }).blocked).toBe(false);
  });

  test.each([
    ['audio/mpeg', 'media'],
    ['application/zip', 'download'],
  ])('takes a response of type %s for %s', (type, genre) => {
    expect(
      classify(shipped, { ...result('https://example.org/latest', 'The latest one'), type }).genres[0].id,
    ).toBe(genre);
  });

  test('keeps words that every genre uses out of its vocabularies', () => {
    expect(coreVocabulary(shipped, 'shop').words).toContain('cart');
    expect(shipped.genres.flatMap(({ id }) => coreVocabulary(shipped, id).words)).not.toContain('the');
  });

  test('as the papers’ palette adds up what it merges, and has no genre for media', () => {
    const papers = papersPalette(shipped);
    const story = result('https://example.org/2026/05/council-votes', 'Council votes on bridge');
    const parts = ['article', 'news', 'scholarly', 'reference'].map((genre) => chance(shipped, story, genre));
    expect(chance(papers, story, 'article')).toBeCloseTo(parts.reduce((a, b) => a + b));
    expect(classify(papers, result('https://www.youtube.com/watch?v=abc', 'A song - YouTube')).fits).toBe(
      false,
    );
  });
});

test('a verdict carries a second genre only when it is likely', () => {
  const verdict = (...chances) => ({
    fits: true,
    genres: chances.map((p, rank) => ({ id: 'abc'[rank], p })),
  });
  expect(carriedGenres(verdict(0.5, 0.25, 0.25))).toEqual(['a']);
  expect(carriedGenres(verdict(0.55, 0.4, 0.05))).toEqual(['a', 'b']);
  expect(likelyGenres(verdict(0.5, 0.25, 0.25))).toEqual(['a', 'b', 'c']);
  expect(carriedGenres({ ...verdict(0.4), fits: false })).toEqual([]);
});

describe('evidence', () => {
  test('is words whose loss really lowers the genre', () => {
    const words = ['kettle', 'for', 'sale', 'price', 'history', 'of', 'water'];
    const titled = (kept) => result('', kept.join(' '));
    const [best] = explain(shipped, titled(words), 'shop');
    const cited = best.text.split(' ');
    expect(best).toMatchObject({ place: 'title' });
    expect(words).toEqual(expect.arrayContaining(cited));
    const without = (lost) => chance(shipped, titled(words.filter((word) => !lost.includes(word))), 'shop');
    expect(without(cited)).toBeLessThan(without(['history']));
    expect(without(cited)).toBeLessThan(chance(shipped, titled(words), 'shop'));
  });

  test('lists neither a stray letter nor a word beside a phrase that holds it', () => {
    const offer = result(
      'https://www.amazon.com/dp/B01',
      'Amazon.com: men’s boots',
      'Add to cart. Don’t miss free shipping.',
    );
    const texts = explain(shipped, offer, 'shop', 50).map(({ text }) => text);
    for (const word of ['amazon', 'cart', 'shipping'])
      expect(texts.filter((text) => text === word || text.split(/\W/).includes(word)).length).toBeGreaterThan(
        0,
      );
    for (const text of texts) {
      expect(text).not.toMatch(/^[st]$/);
      expect(texts.filter((other) => other.split(/\W/).includes(text) && other !== text)).toEqual([]);
    }
  });

  test('reaches through a personal palette and into the page', () => {
    const palette = finish(trainPalette(FIVE_EACH, { base: shipped, extend: true }));
    expect(explain(palette, asPage(recipe(6)), 'recipe', 5).map(({ text }) => text)).toContainEqual(
      expect.stringMatching(/^recipes?$/),
    );
  });
});

test('a table gives back its rows to within half a unit', () => {
  const key = fc.integer({ min: -(2 ** 30), max: 2 ** 30 - 1 });
  const keeps = (keys, width) => {
    const full = keys.flatMap((_, row) =>
      zeros(width).map((_, column) => Math.sin(row + 7 * column + 1) * (row + 1)),
    );
    const table = packTable(keys.slice(1), Float32Array.from(full.slice(width)), width);
    keys.forEach((wanted, row) => {
      const sums = zeros(width);
      addRows(table, Int32Array.of(wanted), Float32Array.of(2), 1, sums);
      for (const [column, sum] of sums.entries())
        expect(Math.abs(sum - (row === 0 ? 0 : 2 * full[row * width + column]))).toBeLessThanOrEqual(
          row === 0 ? 0 : (1.1 * (row + 1)) / 7,
        );
    });
  };
  fc.assert(fc.property(fc.uniqueArray(key, { minLength: 1 }), fc.integer({ min: 1, max: 24 }), keeps), {
    seed: 1,
    numRuns: 40,
  });
});

describe('a palette file', () => {
  const small = {
    ...finish(trainPalette(FIVE_EACH.map(asPage), { name: 'Mine' })),
    sample: Uint8Array.of(1, 2, 3),
  };
  const file = writePalette(small);
  const causeOf = (bytes) => {
    try {
      return classify(readPalette(bytes), asPage(recipe(6))) && 'opened';
    } catch (error) {
      if (error instanceof InputError) return error.code;
      throw error;
    }
  };
  /** The file with its header's text changed in place, and a checksum that agrees. */
  function forged(edit) {
    const copy = Buffer.from(file);
    const end = 20 + copy.readInt32LE(16);
    copy.write(edit(copy.toString('latin1', 20, end)), 20, 'latin1');
    let sum = 0;
    for (let at = 16; at < copy.length; at += 4) sum = (Math.imul(sum, 31) + copy.readInt32LE(at)) | 0;
    copy.writeInt32LE(sum, 12);
    return copy;
  }

  test('opens as it was written, at any offset in memory', () => {
    const opened = readPalette(Buffer.concat([Buffer.of(0), file]).subarray(1));
    expect(writePalette(opened)).toEqual(file);
    expect(classify(opened, recipe(6))).toEqual(classify(small, recipe(6)));
  });

  test('holds a shared table once', () => {
    const tables = layersUnder([shipped.snippet.scores, shipped.page.scores]).filter(
      ({ kind }) => kind === 'vectors',
    );
    expect(new Set(tables.map(({ table }) => table)).size).toBe(1);
  });

  test.each([
    ['palette_foreign', new Uint8Array()],
    ['palette_foreign', Buffer.from('{"genres": []}')],
    ['palette_truncated', file.slice(0, 10)],
    ['palette_truncated', file.slice(0, -4)],
    ['palette_newer', file.with(4, 2)],
    ['palette_damaged', file.with(500, file[500] ^ 1)],
    ['palette_oversized', new Uint8Array(MAX_PALETTE_BYTES + 1)],
  ])('is refused as %s', (code, bytes) => expect(causeOf(bytes)).toBe(code));

  test('of other features still gives up its examples', () => {
    const other = forged((header) => header.replace('"features":1', '"features":9'));
    expect(causeOf(other)).toBe('palette_features');
    expect([...readSample(other)]).toEqual([1, 2, 3]);
  });

  test('with any count in its header changed opens or is refused by cause', () => {
    const survives = (which, digit) => {
      const bytes = forged((header) => {
        const places = [...header.matchAll(/"(layer|table|scores|rows|width|window|sampleBytes)":/g)];
        const { index, 0: name } = places[which % places.length];
        return header.slice(0, index + name.length) + digit + header.slice(index + name.length + 1);
      });
      expect(causeOf(bytes)).toMatch(/^(opened|palette_damaged)$/);
    };
    fc.assert(fc.property(fc.nat(), fc.constantFrom(...'0123456789-'), survives), { seed: 1, numRuns: 200 });
  });
});
