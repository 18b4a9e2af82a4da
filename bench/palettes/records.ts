import { DEFAULT_GENRES } from '../../src/core/model/genres.ts';
import { seededRandom } from '../../src/core/random.ts';
import { readExamples } from '../../src/core/records/examples-file.ts';
import { finish } from '../../src/core/work.ts';
import { noRows } from '../../src/store/palettes/backup.ts';
import { writeBackup } from '../../src/store/palettes/backup-file.ts';
import { snippetDraft } from '../../src/store/palettes/drafts.ts';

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

/** A backup in which as many results of the default palette have been corrected. */
export function backupWithCorrections(count: number): string {
  const examples = readExamples(madeUpRecords(count, 'snippets')).map((example, index) => ({
    ...snippetDraft(example),
    palette: 'default',
    genre: DEFAULT_GENRES[index % GENRES].id,
    size: 0,
    added: index,
  }));
  const rows = { ...noRows(), examples, corrections: examples };
  return finish(writeBackup({ created: 0, settings: {}, rows })).join('');
}
