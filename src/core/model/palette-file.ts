import * as v from 'valibot';
import { FEATURES_VERSION } from '../document/zones.ts';
import { InputError } from '../input-error.ts';
import { MEASURES } from '../vocabulary/core-vocabulary.ts';
import { MAX_GENRES, type Palette, type Stage } from './palette.ts';

// A palette file is a preamble of 32-bit fields, a JSON header, and the tables of each stage as they lie
// in memory, so that opening one copies nothing. docs/formats.md has the layout.

export const PALETTE_FORMAT_VERSION = 1;
export const MAX_PALETTE_BYTES = 64 << 20;

const MAGIC = 0x50_4c_47_89; // "\x89GLP"
const Field = { magic: 0, version: 1, fileLength: 2, checksum: 3, headerLength: 4 } as const;
const PREAMBLE_BYTES = 20;

const Finite = v.pipe(v.number(), v.finite());
const Count = v.pipe(v.number(), v.integer(), v.minValue(0));

export const GenreSchema = v.object({
  id: v.pipe(v.string(), v.nonEmpty(), v.maxLength(100)),
  name: v.optional(v.pipe(v.string(), v.maxLength(100))),
  colour: v.pipe(v.string(), v.regex(/^#[0-9a-f]{6}$/i)),
  icon: v.pipe(v.string(), v.maxLength(100)),
});

const stageEntries = {
  columns: v.pipe(v.array(v.string()), v.nonEmpty(), v.maxLength(2 * MAX_GENRES)),
  rows: Count,
  vocabularies: v.pipe(
    v.array(
      v.object({
        genre: v.string(),
        terms: v.array(Finite),
        words: v.array(v.string()),
        window: v.pipe(Count, v.minValue(1)),
      }),
    ),
    v.maxLength(8 * MAX_GENRES),
  ),
  concentration: v.array(v.array(Finite)),
  bias: v.array(Finite),
  sureFrom: Finite,
};

const HeaderSchema = v.object({
  name: v.optional(v.pipe(v.string(), v.maxLength(100))),
  genres: v.pipe(v.array(GenreSchema), v.nonEmpty(), v.maxLength(MAX_GENRES)),
  snippet: v.object(stageEntries),
  page: v.optional(v.object({ ...stageEntries, carry: Finite })),
  sampleBytes: Count,
});

type StageHeader = v.InferOutput<typeof HeaderSchema>['snippet'];

const padded = (length: number): number => Math.ceil(length / 4) * 4;

function checksum(words: Int32Array): number {
  let sum = 0;
  for (let at = Field.headerLength; at < words.length; at++) sum = (Math.imul(sum, 31) + words[at]) | 0;
  return sum;
}

export function writePalette({
  name,
  genres,
  snippet,
  page,
  sample = new Uint8Array(),
}: Palette): Uint8Array<ArrayBuffer> {
  const describe = ({ terms, ...stage }: Stage): StageHeader => ({ ...stage, rows: terms.keys.length });
  const header = new TextEncoder().encode(
    JSON.stringify({
      features: FEATURES_VERSION,
      name,
      genres,
      snippet: describe(snippet),
      page: page && describe(page),
      sampleBytes: sample.length,
    }),
  );
  const tables = [snippet, page].flatMap((stage) =>
    stage ? [stage.terms.keys, stage.terms.steps, stage.terms.weights] : [],
  );
  const sections = [header, ...tables, sample];
  const file = new Uint8Array(
    sections.reduce((length, section) => length + padded(section.byteLength), PREAMBLE_BYTES),
  );
  let offset = PREAMBLE_BYTES;
  for (const section of sections) {
    file.set(new Uint8Array(section.buffer, section.byteOffset, section.byteLength), offset);
    offset += padded(section.byteLength);
  }
  const words = new Int32Array(file.buffer);
  words.set([MAGIC, PALETTE_FORMAT_VERSION, file.length, 0, header.length]);
  words[Field.checksum] = checksum(words);
  return file;
}

const damaged = (): InputError => new InputError('palette_damaged', 'The palette file is damaged.');

function checkPreamble(file: Uint8Array, words: Int32Array): void {
  if (words[Field.magic] !== MAGIC)
    throw new InputError('palette_foreign', 'This is not a GenreLens palette file.');
  if (words[Field.version] > PALETTE_FORMAT_VERSION)
    throw new InputError(
      'palette_newer',
      'The palette file was made by a newer GenreLens. Update to open it.',
    );
  if (file.length < PREAMBLE_BYTES || file.length < words[Field.fileLength])
    throw new InputError('palette_truncated', 'The palette file is cut short.');
  if (file.length > words[Field.fileLength] || checksum(words) !== words[Field.checksum]) throw damaged();
}

function parseHeader(bytes: Uint8Array): v.InferOutput<typeof HeaderSchema> {
  const json = v.safeParse(
    v.pipe(v.string(), v.parseJson(), v.looseObject({ features: Count })),
    new TextDecoder().decode(bytes),
  );
  if (json.success && json.output.features !== FEATURES_VERSION) {
    throw new InputError(
      'palette_features',
      'The palette was trained on the features of another GenreLens version. Train it again from its examples.',
    );
  }
  const header = v.safeParse(HeaderSchema, json.output);
  if (!header.success) throw damaged();
  return header.output;
}

/** Opens a palette file, or throws an InputError that names the cause. The palette shares the file's memory. */
export function readPalette(bytes: Uint8Array): Palette {
  if (bytes.length > MAX_PALETTE_BYTES)
    throw new InputError(
      'palette_oversized',
      `A palette file may be at most ${MAX_PALETTE_BYTES >> 20} MB.`,
      MAX_PALETTE_BYTES >> 20,
    );
  const file = bytes.byteOffset % 4 === 0 ? bytes : Uint8Array.from(bytes);
  const words = new Int32Array(file.buffer, file.byteOffset, file.length >> 2);
  checkPreamble(file, words);

  let offset = PREAMBLE_BYTES;
  const take = <View>(
    Type: { new (buffer: ArrayBufferLike, offset: number, length: number): View; BYTES_PER_ELEMENT: number },
    length: number,
  ): View => {
    const start = offset;
    offset += padded(length * Type.BYTES_PER_ELEMENT);
    if (length < 0 || offset > file.length) throw damaged();
    return new Type(file.buffer, file.byteOffset + start, length);
  };
  const takeStage = ({ rows, ...stage }: StageHeader): Stage => {
    const width = stage.columns.length;
    const shaped =
      stage.concentration.length === MEASURES * stage.vocabularies.length &&
      [stage.bias, ...stage.concentration].every((row) => row.length === width);
    if (!shaped) throw damaged();
    return {
      ...stage,
      terms: {
        keys: take(Int32Array, rows),
        steps: take(Uint8Array, rows),
        weights: take(Int8Array, rows * width),
        width,
      },
    };
  };

  const { name, genres, snippet, page, sampleBytes } = parseHeader(
    take(Uint8Array, words[Field.headerLength]),
  );
  return {
    name,
    genres,
    snippet: takeStage(snippet),
    page: page && { ...takeStage(page), carry: page.carry },
    sample: sampleBytes > 0 ? take(Uint8Array, sampleBytes) : undefined,
  };
}
