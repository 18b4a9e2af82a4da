import * as v from 'valibot';
import { MAX_GENRES } from './palette.ts';

const Finite = v.pipe(v.number(), v.finite());
// One check for a whole row: a schema for each number would slow every start.
const Numbers = v.custom<number[]>((row) => Array.isArray(row) && row.every(Number.isFinite));
const Count = v.pipe(v.number(), v.integer(), v.minValue(0));
const Name = v.pipe(v.string(), v.maxLength(100));
const Reach = v.picklist(['head', 'page']);
const MAX_LAYERS = 200;

export const GenreSchema = v.object({
  id: v.pipe(Name, v.nonEmpty()),
  name: v.optional(Name),
  colour: v.pipe(v.string(), v.regex(/^#[0-9a-f]{6}$/i)),
  icon: Name,
});

const Vocabulary = v.object({
  genre: Name,
  terms: Numbers,
  words: v.array(v.string()),
  window: v.pipe(Count, v.minValue(1)),
});

// Layers name their tables, and stages and mixes their layers, by their place in the header's lists.
const LayerSchema = v.variant('kind', [
  v.object({ kind: v.literal('terms'), reach: Reach, table: Count }),
  v.object({ kind: v.literal('vectors'), zones: v.array(Count), table: Count }),
  v.object({
    kind: v.literal('concentration'),
    reach: Reach,
    vocabularies: v.pipe(v.array(Vocabulary), v.maxLength(2 * MAX_GENRES)),
  }),
  v.object({
    kind: v.literal('mix'),
    inputs: v.array(v.object({ layer: Count, weights: v.array(Numbers) })),
    bias: Numbers,
    normalised: v.optional(v.boolean()),
  }),
]);

const StageSchema = v.object({
  columns: v.pipe(v.array(Name), v.nonEmpty(), v.maxLength(2 * MAX_GENRES)),
  scores: Count,
  sureFrom: Finite,
});

/** What any version's header holds. */
export const CommonHeader = v.pipe(
  v.string(),
  v.parseJson(),
  v.looseObject({ features: Count, sampleBytes: Count }),
);

export const HeaderSchema = v.object({
  name: v.optional(Name),
  genres: v.pipe(v.array(GenreSchema), v.nonEmpty(), v.maxLength(MAX_GENRES)),
  tables: v.array(v.object({ rows: Count, width: v.pipe(Count, v.maxValue(4 * MAX_GENRES)) })),
  layers: v.pipe(v.array(LayerSchema), v.maxLength(MAX_LAYERS)),
  snippet: StageSchema,
  page: v.optional(StageSchema),
  guard: v.optional(StageSchema),
});

export type Header = v.InferOutput<typeof HeaderSchema>;
