import { type Guess, isRight, worstFirst } from '../../core/evaluation/outcome.ts';
import type { Genre } from '../../core/model/genres.ts';
import { NONE } from '../../core/model/palette.ts';
import type { Row } from '../../store/palettes/rows.ts';

/** A genre with fewer is asked for more. */
export const ENOUGH_EXAMPLES = 5;
/** With fewer in all, a percentage would be mostly chance. */
const FEWEST_TO_KNOW = 10;
const FEWEST_A_GENRE = 3;
const WEAK_BELOW = 0.7;
const SUSPECT_FROM = 0.7;

/** What a model that had not seen an example took it for. */
export interface Checked extends Guess {
  example: Row<'examples'>;
}

export function countByGenre(examples: Row<'examples'>[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { genre } of examples) counts.set(genre, (counts.get(genre) ?? 0) + 1);
  return counts;
}

export function checkedExamples(
  examples: Row<'examples'>[],
  guesses: Row<'models'>['guesses'] = [],
): Checked[] {
  const byId = new Map(examples.map((example) => [example.id, example]));
  return guesses.flatMap(({ example: id, genre: guess, p }) => {
    const example = byId.get(id);
    return example ? [{ example, guess, p }] : [];
  });
}

/** The share that was guessed right, or undefined when there are too few examples to know. */
export function accuracyOf(checked: Checked[]): number | undefined {
  const counts = countByGenre(checked.map(({ example }) => example));
  counts.delete(NONE);
  const typical = [...counts.values()].sort((a, b) => a - b)[counts.size >> 1];
  if (checked.length < FEWEST_TO_KNOW || !(typical >= FEWEST_A_GENRE)) return undefined;
  return checked.filter(isRight).length / checked.length;
}

/** Examples that were confidently taken for another genre, the most confident first. */
export const likelyMislabelled = (checked: Checked[]): Checked[] =>
  worstFirst(checked).filter(({ guess, p }) => guess !== NONE && p >= SUSPECT_FROM);

/** Genres with few examples, or whose examples are often missed; the neediest first. */
export function needingMore(genres: Genre[], counts: Map<string, number>, checked: Checked[]): Genre[] {
  const missed = countByGenre(checked.filter((one) => !isRight(one)).map(({ example }) => example));
  const count = ({ id }: Genre): number => counts.get(id) ?? 0;
  const recall = (genre: Genre): number => 1 - (missed.get(genre.id) ?? 0) / count(genre) || 0;
  return genres
    .filter((genre) => count(genre) < ENOUGH_EXAMPLES || recall(genre) < WEAK_BELOW)
    .sort((a, b) => recall(a) - recall(b) || count(a) - count(b));
}
