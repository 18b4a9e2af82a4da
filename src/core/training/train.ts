import { InputError } from '../input-error.ts';
import { BLOCKED, type Genre, genreFromLabel } from '../model/genres.ts';
import { MAX_GENRES, NONE, type Palette, type Stage } from '../model/palette.ts';
import { portion, type Work } from '../work.ts';
import type { Example } from './example.ts';
import { learnCorrections, withCorrections, withGenres } from './extension.ts';
import type { TrainingOptions } from './options.ts';
import { paperStage } from './paper-method.ts';
import { backgroundSamples, foilFor, pinnedSamples, readSamples, type Samples } from './samples.ts';
import { learnZones } from './zones-method.ts';

type Stages = Pick<Palette, 'snippet' | 'page' | 'guard'>;

/** A page stage that had seen some genres only as snippets would learn that no page is one of them. */
function coversGenres({ heads, pages }: Samples, genreCount: number): boolean {
  const count = (samples: Samples['heads'], genre: number): number =>
    samples.filter(({ labels, repeat }) => labels[0] === genre && !repeat).length;
  return Array.from(
    { length: genreCount },
    (_, genre) => count(pages, genre) >= Math.min(20, count(heads, genre) / 2),
  ).every(Boolean);
}

function* learnStages(examples: Example[], ids: string[], options: TrainingOptions): Work<Stages> {
  const { base, method = 'zones' } = options;
  const knowsWalls =
    !base?.guard && examples.some(({ genre, html }) => genre === BLOCKED && html !== undefined);
  const pageColumns = knowsWalls ? [...ids, BLOCKED] : ids;
  const samples = yield* portion(
    readSamples(
      examples.filter(({ genre }) => knowsWalls || genre !== BLOCKED),
      pageColumns,
      ids.length,
    ),
    0,
    0.15,
  );
  const pages = coversGenres(samples, ids.length) && !options.extend ? samples.pages : [];

  let stages: Stages;
  if (method === 'paper') {
    const labelled = (all: Samples['heads']): Samples['heads'] =>
      all.filter(({ labels, repeat }) => labels.length > 0 && !repeat);
    const snippet = yield* portion(paperStage(labelled(samples.heads), ids, 'head', options), 0.15, 0.3);
    stages = {
      snippet,
      page:
        pages.length > 0
          ? yield* portion(paperStage(labelled(pages), pageColumns, 'page', options), 0.3, 1)
          : undefined,
    };
  } else {
    const own = [...samples.heads, ...pinnedSamples(ids, options)];
    const background = base ? yield* portion(foilFor(own, ids.length, base, options), 0.15, 0.3) : [];
    stages = yield* portion(
      learnZones({ heads: [...own, ...background], pages }, ids, pageColumns, options),
      0.3,
      1,
    );
  }
  return { ...stages, guard: knowsWalls && stages.page ? stages.page : base?.guard };
}

function* extendStages(
  examples: Example[],
  added: string[],
  base: Palette,
  options: TrainingOptions,
): Work<Stages> {
  let { snippet, page } = base;
  const change = (changed: (stage: Stage) => Stage): void => {
    [snippet, page] = [changed(snippet), page && changed(page)];
  };
  const { columns } = base.snippet;
  const corrected = examples.filter(({ genre }) => columns.includes(genre));
  const middle = corrected.length === 0 ? 0 : added.length === 0 ? 1 : 0.3;
  if (corrected.length > 0) {
    const { heads } = yield* portion(readSamples(corrected, columns, columns.length), 0, 0.1 * middle);
    const background = yield* portion(backgroundSamples(base), 0.1 * middle, 0.3 * middle);
    const corrections = yield* portion(
      learnCorrections(heads, background, base, options),
      0.3 * middle,
      middle,
    );
    change((stage) => withCorrections(stage, corrections, columns));
  }
  if (added.length > 0) {
    const own = yield* portion(learnStages(examples, added, { ...options, method: 'zones' }), middle, 1);
    change((stage) => withGenres(stage, own.snippet));
  }
  return { snippet, page, guard: base.guard };
}

/** The genres that the examples bring, in the order of `options.genres` and then of first use. */
function genresOf(examples: Example[], { genres = [] }: TrainingOptions): Genre[] {
  const used = new Set(examples.map(({ genre }) => genre).filter((id) => id !== BLOCKED && id !== NONE));
  const listed = genres.filter(({ id }) => used.delete(id));
  return [...listed, ...[...used].map(genreFromLabel)];
}

/** Learns a palette from examples. The same examples and options give the same palette, byte for byte. */
export function* trainPalette(examples: Example[], options: TrainingOptions = {}): Work<Palette> {
  const { name, base, extend, method } = options;
  const kept =
    base && extend
      ? base.genres.map((genre) => options.genres?.find(({ id }) => id === genre.id) ?? genre)
      : [];
  const own = genresOf(examples, options).filter(({ id }) => !kept.some((genre) => genre.id === id));
  const genres = [...kept, ...own];
  if (genres.length === 0) throw new InputError('training_empty', 'There are no examples to learn from.');
  if (genres.length > MAX_GENRES)
    throw new InputError(
      'training_genres',
      `A palette may have at most ${MAX_GENRES} genres; these examples have ${genres.length}.`,
      MAX_GENRES,
      genres.length,
    );

  const ids = own.map(({ id }) => id);
  const learning =
    base && extend
      ? extendStages(examples, ids, base, options)
      : learnStages(
          examples,
          ids,
          method === 'paper' ? { ...options, base: undefined, extend: false } : { ...options, extend: false },
        );
  return { name, genres, ...(yield* learning) };
}
