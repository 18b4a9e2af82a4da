import { InputError } from '../input-error.ts';
import { BLOCKED, type Genre, genreFromLabel } from '../model/genres.ts';
import { MAX_GENRES, NONE, type Palette, type Stage } from '../model/palette.ts';
import { milestones, type Work } from '../work.ts';
import { foilFor } from './background.ts';
import type { Example } from './example.ts';
import { learnCorrections, withCorrections, withGenres } from './extension.ts';
import type { TrainingOptions } from './options.ts';
import { paperStage } from './paper-method.ts';
import { recipeFor } from './recipes.ts';
import type { Sample } from './sample.ts';
import { pinnedSamples, readSamples, type Samples } from './samples.ts';
import { learnZones, type Task } from './zones-method.ts';

type Stages = Pick<Palette, 'snippet' | 'page' | 'guard'>;

/** A page stage that had seen some genres only as snippets would learn that no page is one of them. */
function coversGenres({ heads, pages }: Samples, genreCount: number): boolean {
  const count = (samples: Sample[], genre: number): number =>
    samples.filter(({ labels, repeat }) => labels[0] === genre && !repeat).length;
  return Array.from(
    { length: genreCount },
    (_, genre) => count(pages, genre) >= Math.min(20, count(heads, genre) / 2),
  ).every(Boolean);
}

function* learnByPaper({ heads, pages, columns, pageColumns }: Task, options: TrainingOptions): Work<Stages> {
  const upTo = milestones();
  const labelled = (samples: Sample[]): Sample[] =>
    samples.filter(({ labels, repeat }) => labels.length > 0 && !repeat);
  const snippet = yield* upTo(0.2, paperStage(labelled(heads), columns, 'head', options));
  if (pages.length === 0) return { snippet };
  return { snippet, page: yield* upTo(1, paperStage(labelled(pages), pageColumns, 'page', options)) };
}

function* learnByZones(task: Task, options: TrainingOptions): Work<Stages> {
  const upTo = milestones();
  const { base } = options;
  const own = [...task.heads, ...pinnedSamples(task.columns, options)];
  const foil = base
    ? yield* upTo(0.2, foilFor(own, task.columns.length, base, recipeFor('head', options)))
    : [];
  return yield* upTo(1, learnZones({ ...task, heads: [...own, ...foil] }, options));
}

function* learnStages(examples: Example[], columns: string[], options: TrainingOptions): Work<Stages> {
  const upTo = milestones();
  const byPaper = options.method === 'paper';
  const guard = byPaper ? undefined : options.base?.guard;
  const learnsWalls = !guard && examples.some(({ genre, html }) => genre === BLOCKED && html !== undefined);
  const pageColumns = learnsWalls ? [...columns, BLOCKED] : columns;
  const lessons = examples.filter(({ genre }) => learnsWalls || genre !== BLOCKED);
  const samples = yield* upTo(0.15, readSamples(lessons, pageColumns, columns.length));
  const pages = coversGenres(samples, columns.length) && !options.extend ? samples.pages : [];
  const stages = yield* upTo(
    1,
    (byPaper ? learnByPaper : learnByZones)({ ...samples, pages, columns, pageColumns }, options),
  );
  return { ...stages, guard: learnsWalls ? stages.page : guard };
}

function* extendStages(
  examples: Example[],
  added: string[],
  base: Palette,
  options: TrainingOptions,
): Work<Stages> {
  const upTo = milestones();
  let { snippet, page } = base;
  const change = (changed: (stage: Stage) => Stage): void => {
    [snippet, page] = [changed(snippet), page && changed(page)];
  };
  const { columns } = base.snippet;
  const corrected = examples.filter(({ genre }) => columns.includes(genre));
  if (corrected.length > 0) {
    const corrections = yield* upTo(added.length > 0 ? 0.3 : 1, learnCorrections(corrected, base, options));
    change((stage) => withCorrections(stage, corrections, columns));
  }
  if (added.length > 0) {
    const own = yield* upTo(1, learnStages(examples, added, { ...options, method: 'zones' }));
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

function checkGenreCount(count: number): void {
  if (count === 0) throw new InputError('training_empty', 'There are no examples to learn from.');
  const message = `A palette may have at most ${MAX_GENRES} genres; these examples have ${count}.`;
  if (count > MAX_GENRES) throw new InputError('training_genres', message, MAX_GENRES, count);
}

/** Learns a palette from examples. The same examples and options give the same palette, byte for byte. */
export function* trainPalette(examples: Example[], options: TrainingOptions = {}): Work<Palette> {
  const extended = options.extend ? options.base : undefined;
  const kept =
    extended?.genres.map((genre) => options.genres?.find(({ id }) => id === genre.id) ?? genre) ?? [];
  const own = genresOf(examples, options).filter(({ id }) => !kept.some((genre) => genre.id === id));
  checkGenreCount(kept.length + own.length);
  const ids = own.map(({ id }) => id);
  const stages = yield* extended
    ? extendStages(examples, ids, extended, options)
    : learnStages(examples, ids, { ...options, extend: false });
  return { name: options.name, genres: [...kept, ...own], ...stages };
}
