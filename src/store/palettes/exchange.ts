import * as v from 'valibot';
import { InputError } from '../../core/input-error.ts';
import type { Genre } from '../../core/model/genres.ts';
import { MAX_GENRES, type Palette } from '../../core/model/palette.ts';
import { MAX_PALETTE_BYTES, readPalette, readSample, writePalette } from '../../core/model/palette-file.ts';
import { jsonLines } from '../../core/records/examples-file.ts';
import { readRecord, recordOf } from '../../core/records/record.ts';
import type { Example } from '../../core/training/example.ts';
import { type Definition, genreRows } from './definitions.ts';
import type { Edit } from './edit.ts';
import { addExamples, type LabelledDraft } from './examples.ts';
import { checkLimit } from './limits.ts';
import { createPalette } from './palettes.ts';
import { ROW_SCHEMAS } from './rows.ts';
import { usableModel } from './serving.ts';

// An exported palette is a plain palette file. With examples, its sample section is JSON Lines: the
// definition, which is all else that training needs, and then a training record for each example.

const SAMPLE_START = '{"definition":';

const FirstLine = v.object({
  definition: v.object({
    ...ROW_SCHEMAS.palettes.entries,
    genres: v.pipe(v.array(ROW_SCHEMAS.genres), v.nonEmpty(), v.maxLength(MAX_GENRES)),
  }),
});
const Labels = v.pick(ROW_SCHEMAS.examples, ['genre', 'also']);

export function exportPalette(
  model: Palette,
  definition: Definition,
  examples: Example[],
): Uint8Array<ArrayBuffer> {
  const lines = [{ definition }, ...examples.map(recordOf)].map((line) => `${JSON.stringify(line)}\n`);
  const sample = examples.length > 0 ? new TextEncoder().encode(lines.join('')) : undefined;
  const file = writePalette({ ...model, sample });
  if (file.length > MAX_PALETTE_BYTES)
    throw new InputError(
      'export_oversized',
      'The examples do not fit into a palette file.',
      MAX_PALETTE_BYTES >> 20,
    );
  return file;
}

/** What a palette file would add. */
export interface PaletteImport {
  definition: Definition;
  /** Absent if it has to be trained again from the examples. */
  model?: Uint8Array<ArrayBuffer>;
  examples: Example[];
}

function readIncluded(sample: Uint8Array | undefined): Omit<PaletteImport, 'model'> | undefined {
  const text = new TextDecoder().decode(sample);
  if (!text.startsWith(SAMPLE_START)) return undefined;
  try {
    const [first, ...rest] = jsonLines(text);
    return {
      ...v.parse(FirstLine, first.record),
      examples: rest.map(({ record, line }) => ({
        ...readRecord(record, line).document,
        ...v.parse(Labels, record),
      })),
    };
  } catch {
    throw new InputError('palette_damaged', 'The palette file is damaged.');
  }
}

const importedDefinition = (genres: Genre[], name?: string): Definition => ({
  palette: 'file',
  name,
  base: 'imported',
  banned: [],
  genres: genreRows('file', genres),
});

/** Opens a palette file without storing anything. */
export function previewImport(bytes: Uint8Array<ArrayBuffer>): PaletteImport {
  const included = readIncluded(readSample(bytes));
  if (!included) {
    const { genres, name } = readPalette(bytes);
    return { definition: importedDefinition(genres, name), model: bytes, examples: [] };
  }
  checkLimit('examples', included.examples.length);
  const model = usableModel({ bytes });
  return { ...included, model: model && writePalette({ ...model, sample: undefined }) };
}

export async function importPalette(
  edit: Edit,
  { definition, model }: PaletteImport,
  name: string,
  drafts: LabelledDraft[],
): Promise<string> {
  const palette = await createPalette(edit, definition, name);
  const id = definition.base === 'imported' ? 'imported' : 'current';
  if (model) await edit.put('models', { palette, id, bytes: model, added: Date.now() });
  await addExamples(edit, palette, drafts);
  return palette;
}
