import { seededRandom } from '../../src/core/random.ts';

const GENRES = 8;
const WORDS = 20_000;
const LETTERS = 'etaoinshrdlucmfw';

/** JSON Lines of made-up snippets, or of pages of about 40 kB, whose genres each lean to words of their own. */
export function madeUpRecords(count: number, kind: 'snippets' | 'pages'): string {
  const random = seededRandom(count);
  function words(genre: number, length: number): string {
    return Array.from({ length }, () => {
      const rank = Math.floor(WORDS ** random()) + 256 + (random() < 0.2 ? WORDS * (genre + 1) : 0);
      return [...rank.toString(16)].map((digit) => LETTERS[Number.parseInt(digit, 16)]).join('');
    }).join(' ');
  }
  const block = (genre: number): string =>
    `<div class="${words(genre, 3)}"><h2>${words(genre, 4)}</h2><p>${words(genre, 30)}</p><a href="/${words(genre, 1)}">${words(genre, 3)}</a></div>`;
  return Array.from({ length: count }, (_, index) => {
    const genre = index % GENRES;
    return JSON.stringify({
      url: `https://site${index}.example/${words(genre, 3).replaceAll(' ', '/')}`,
      title: words(genre, 8),
      snippet: words(genre, 25),
      html: kind === 'pages' ? Array.from({ length: 150 }, () => block(genre)).join('') : undefined,
      genre: `Genre ${genre}`,
    });
  }).join('\n');
}
