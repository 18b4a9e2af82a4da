import * as v from 'valibot';
import { PAGE_LIMIT } from '../../core/document/page-terms.ts';
import { GenreSchema } from '../../core/model/palette-header.ts';
import { METHODS } from '../../core/training/options.ts';
import { MINERS } from '../../core/vocabulary/miners.ts';
import { SnippetSchema } from '../../messages/schemas.ts';
import { LONGEST_NAME, VOCABULARY_SIZES } from './limits.ts';

// What the user made, row by row. A backup holds the same rows, which is why they have schemas.

const Id = v.pipe(v.string(), v.nonEmpty());
const Count = v.pipe(v.number(), v.integer(), v.minValue(0));
const Words = v.array(v.string());
const keys = { palette: Id, id: Id };

const PaletteSchema = v.object({
  palette: Id,
  /** Absent for a built-in palette. */
  name: v.optional(v.pipe(v.string(), v.maxLength(LONGEST_NAME))),
  /** Whose genres work without examples. */
  base: v.picklist(['none', 'default', 'papers', 'imported']),
  method: v.optional(v.picklist(METHODS)),
  miner: v.optional(v.picklist(MINERS)),
  vocabularySize: v.optional(
    v.pipe(Count, v.minValue(VOCABULARY_SIZES.min), v.maxValue(VOCABULARY_SIZES.max)),
  ),
  banned: Words,
});

const GenreRowSchema = v.object({
  palette: Id,
  ...GenreSchema.entries,
  position: Count,
  pinned: Words,
  /** The genres that were merged into this one, under whose ids a model may still answer. */
  absorbed: Words,
});

const ExampleSchema = v.object({
  ...keys,
  ...SnippetSchema.entries,
  /** The MIME type of an address that led to no HTML. */
  type: v.optional(v.string()),
  /** A genre's id, or NONE. */
  genre: v.string(),
  also: v.optional(Words),
  /** Only a `page` has a body. An `unread` one waits to be fetched, and an `unreadable` or `blocked` one was tried. */
  kind: v.picklist(['snippet', 'page', 'unread', 'unreadable', 'blocked']),
  /** The body's length. */
  size: Count,
  added: Count,
});

/** Stripping writes quotation marks that a page may leave out, so it can lengthen one. */
const Body = v.optional(v.pipe(v.string(), v.maxLength(3 * PAGE_LIMIT)));
const BodySchema = v.object({ ...keys, html: Body, text: Body });

const CorrectionSchema = v.object({
  palette: Id,
  /** A rule, as `ruleOf` writes it. */
  id: v.pipe(v.string(), v.regex(/^(page|path|site) ./)),
  genre: v.string(),
  title: v.optional(v.string()),
  /** The example that was stored with it. */
  example: v.optional(Id),
  added: Count,
});

const ModelSchema = v.object({
  palette: Id,
  id: v.picklist(['current', 'previous', 'imported']),
  /** A palette file. */
  bytes: v.instance(Uint8Array),
  added: Count,
  /** The state of the examples and settings that it learnt from. */
  lessons: v.optional(v.string()),
  /** For each example's id, what a model that was trained without it took it for. */
  guesses: v.optional(v.array(v.object({ example: Id, genre: v.string(), p: v.number() }))),
});

export const ROW_SCHEMAS = {
  palettes: PaletteSchema,
  genres: GenreRowSchema,
  examples: ExampleSchema,
  bodies: BodySchema,
  corrections: CorrectionSchema,
  models: ModelSchema,
};

export type Table = keyof typeof ROW_SCHEMAS;
export type Row<Name extends Table> = v.InferOutput<(typeof ROW_SCHEMAS)[Name]>;
export type Rows = { [Name in Table]: Row<Name>[] };
