import { InputError } from '../input-error.ts';
import { BLOCKED, genreFromLabel } from '../model/genres.ts';
import type { Palette } from '../model/palette.ts';
import { mapInSteps, portion, type Work } from '../work.ts';
import type { Example } from './example.ts';
import { fitStage } from './fit-stage.ts';
import type { TrainingOptions } from './options.ts';
import { sampleOf } from './sample.ts';

/** Learns a palette from examples. The same examples and options give the same palette, byte for byte. */
export function* trainPalette(examples: Example[], options: TrainingOptions = {}): Work<Palette> {
  const labels = [...new Set(examples.map(({ genre }) => genre))];
  const ids = labels.filter((id) => id !== BLOCKED);
  if (ids.length === 0) throw new InputError('training_empty', 'There are no examples to learn from.');
  const genres = ids.map(
    (id, position) => options.genres?.find((genre) => genre.id === id) ?? genreFromLabel(id, position),
  );
  const columns = labels.includes(BLOCKED) ? [...ids, BLOCKED] : ids;
  const samples = yield* portion(
    mapInSteps(examples, 10, (example) =>
      sampleOf(
        example,
        [example.genre, ...(example.also ?? [])]
          .map((id) => columns.indexOf(id))
          .filter((column) => column >= 0),
      ),
    ),
    0,
    0.2,
  );
  const heads = samples
    .filter(({ labels }) => labels.every((label) => label < ids.length))
    .map((sample) => ({ ...sample, body: undefined }));
  const snippet = yield* portion(fitStage(heads, ids, options.vocabularySize ?? 1200), 0.2, 0.6);
  const pages = samples.filter(({ body }) => body);
  const page =
    pages.length > 0 ? { ...(yield* portion(fitStage(pages, columns, 150), 0.6, 1)), carry: 0.3 } : undefined;
  return { name: options.name, genres, snippet, page };
}
