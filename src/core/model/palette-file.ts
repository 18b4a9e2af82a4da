import * as v from 'valibot';
import { FEATURES_VERSION } from '../document/zones.ts';
import { InputError } from '../input-error.ts';
import { type Layer, layersUnder, widthOf } from './layers.ts';
import type { Palette, Stage } from './palette.ts';
import { CommonHeader, type Header, HeaderSchema } from './palette-header.ts';
import { strideOf, type TermTable } from './term-table.ts';

// A palette file is a preamble of 32-bit fields, a JSON header, the tables as they lie in memory, so that
// opening one copies nothing, and the sample. docs/formats.md has the layout.

export const PALETTE_FORMAT_VERSION = 1;
export const MAX_PALETTE_BYTES = 64 << 20;

const MAGIC = 0x50_4c_47_89; // "\x89GLP"
const Field = { magic: 0, version: 1, fileLength: 2, checksum: 3, headerLength: 4 } as const;
const PREAMBLE_BYTES = 20;
/** Explaining a score follows every path through the layers. */
const MAX_PATHS = 10_000;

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
  guard,
  sample = new Uint8Array(),
}: Palette): Uint8Array<ArrayBuffer> {
  const layers = layersUnder([snippet, page, guard].flatMap((stage) => stage?.scores ?? []));
  const tables = [...new Set(layers.flatMap((layer) => ('table' in layer ? layer.table : [])))];
  const listedLayer = (layer: Layer): Header['layers'][number] => {
    if (layer.kind === 'mix')
      return {
        ...layer,
        inputs: layer.inputs.map((input) => ({ ...input, layer: layers.indexOf(input.layer) })),
      };
    return layer.kind === 'concentration' ? layer : { ...layer, table: tables.indexOf(layer.table) };
  };
  const listedStage = (stage: Stage): Header['snippet'] => ({
    ...stage,
    scores: layers.indexOf(stage.scores),
  });
  // Passing the header through its schema fixes the order of its fields, and refuses what could not be read back.
  const header = v.parse(HeaderSchema, {
    name,
    genres,
    tables: tables.map(({ words, width }) => ({ rows: words.length / strideOf(width), width })),
    layers: layers.map(listedLayer),
    snippet: listedStage(snippet),
    page: page && listedStage(page),
    guard: guard && listedStage(guard),
  });
  const json = new TextEncoder().encode(
    JSON.stringify({ features: FEATURES_VERSION, sampleBytes: sample.length, ...header }),
  );
  const sections = [json, ...tables.map(({ words }) => words), sample];
  const file = new Uint8Array(
    sections.reduce((length, section) => length + padded(section.byteLength), PREAMBLE_BYTES),
  );
  let offset = PREAMBLE_BYTES;
  for (const section of sections) {
    file.set(new Uint8Array(section.buffer, section.byteOffset, section.byteLength), offset);
    offset += padded(section.byteLength);
  }
  const words = new Int32Array(file.buffer);
  words.set([MAGIC, PALETTE_FORMAT_VERSION, file.length, 0, json.length]);
  words[Field.checksum] = checksum(words);
  return file;
}

function damaged(): never {
  throw new InputError('palette_damaged', 'The palette file is damaged.');
}

/** Checks what does not depend on the features, and parts the header, the tables and the sample. */
function open(
  bytes: Uint8Array,
  verify: boolean,
): {
  json: v.InferOutput<typeof CommonHeader>;
  tables: Uint8Array;
  sample?: Uint8Array;
} {
  const megabytes = MAX_PALETTE_BYTES >> 20;
  if (bytes.length > MAX_PALETTE_BYTES)
    throw new InputError('palette_oversized', `A palette file may be at most ${megabytes} MB.`, megabytes);
  const file = bytes.byteOffset % 4 === 0 ? bytes : new Uint8Array(bytes);
  const words = new Int32Array(file.buffer, file.byteOffset, file.length >> 2);
  if (words[Field.magic] !== MAGIC)
    throw new InputError('palette_foreign', 'This is not a GenreLens palette file.');
  if (words[Field.version] > PALETTE_FORMAT_VERSION)
    throw new InputError(
      'palette_newer',
      'The palette file was made by a newer GenreLens. Update to open it.',
    );
  if (file.length < PREAMBLE_BYTES || file.length < words[Field.fileLength])
    throw new InputError('palette_truncated', 'The palette file is cut short.');
  if (
    words[Field.version] < 1 ||
    file.length > words[Field.fileLength] ||
    (verify && checksum(words) !== words[Field.checksum])
  )
    damaged();

  const headerEnd = PREAMBLE_BYTES + words[Field.headerLength];
  const header = v.safeParse(
    CommonHeader,
    new TextDecoder().decode(file.subarray(PREAMBLE_BYTES, headerEnd)),
  );
  const json = header.success ? header.output : damaged();
  const sampleStart = file.length - padded(json.sampleBytes);
  if (sampleStart < headerEnd) damaged();
  const sample =
    json.sampleBytes > 0 ? file.subarray(sampleStart, sampleStart + json.sampleBytes) : undefined;
  return { json, tables: file.subarray(padded(headerEnd), sampleStart), sample };
}

function tablesIn({ buffer, byteOffset, length }: Uint8Array, sizes: Header['tables']): TermTable[] {
  let end = 0;
  return sizes.map(({ rows, width }) => {
    const start = end;
    end += 4 * rows * strideOf(width);
    return end > length
      ? damaged()
      : { words: new Int32Array(buffer, byteOffset + start, (end - start) / 4), width };
  });
}

function linkLayers(listed: Header['layers'], tables: TermTable[]): Layer[] {
  const layers: Layer[] = [];
  const paths: number[] = [];
  for (const entry of listed) {
    if (entry.kind === 'mix') {
      const inputs = entry.inputs.map(({ layer, weights }) => ({
        layer: layers[layer] ?? damaged(),
        weights,
      }));
      const shaped = inputs.every(
        ({ layer, weights }) =>
          weights.length === widthOf(layer) && weights.every((row) => row.length === entry.bias.length),
      );
      paths[layers.length] = entry.inputs.reduce((sum, { layer }) => sum + (paths[layer] ?? 1), 0);
      if (!shaped || paths[layers.length] > MAX_PATHS) damaged();
      layers.push({ ...entry, inputs });
    } else {
      layers.push(
        entry.kind === 'concentration' ? entry : { ...entry, table: tables[entry.table] ?? damaged() },
      );
    }
  }
  return layers;
}

/**
 * Opens a palette file, or throws an InputError that names the cause. The palette shares the file's memory.
 * A file that came with the program is `bundled`, which spares every start its checksum.
 */
export function readPalette(bytes: Uint8Array, { bundled = false } = {}): Palette {
  const { json, tables, sample } = open(bytes, !bundled);
  if (json.features !== FEATURES_VERSION) {
    throw new InputError(
      'palette_features',
      'The palette was trained on the features of another GenreLens version. Train it again from its examples.',
    );
  }
  const parsed = v.safeParse(HeaderSchema, json);
  const { name, genres, snippet, page, guard, ...header } = parsed.success ? parsed.output : damaged();
  const layers = linkLayers(header.layers, tablesIn(tables, header.tables));
  const linked = (stage: Header['snippet']): Stage => {
    const scores = layers[stage.scores] ?? damaged();
    return widthOf(scores) === stage.columns.length ? { ...stage, scores } : damaged();
  };
  return {
    name,
    genres,
    snippet: linked(snippet),
    page: page && linked(page),
    guard: guard && linked(guard),
    sample,
  };
}

/** A palette file's examples, whichever version of the features it was trained on. */
export const readSample = (bytes: Uint8Array): Uint8Array | undefined => open(bytes, true).sample;
