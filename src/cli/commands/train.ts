import { accessSync, constants } from 'node:fs';
import { dirname } from 'node:path';
import { readPalette, writePalette } from '../../core/model/palette-file.ts';
import type { Example } from '../../core/training/example.ts';
import { trainPalette } from '../../core/training/train.ts';
import { replaceFile, withFile } from '../files.ts';
import { readLabelled } from '../labelled.ts';
import { remark } from '../terminal/output.ts';
import { withProgress } from '../terminal/progress.ts';
import { type TrainingFlags, trainingOptions } from '../training-flags.ts';

export interface TrainFlags extends TrainingFlags {
  out: string;
  name?: string;
}

/** Learns a palette from labelled records and writes it to a file. */
export async function train(paths: string[], { out, name, ...flags }: TrainFlags): Promise<void> {
  // A mistyped folder is better found before the wait than after it.
  withFile(out, () => accessSync(dirname(out), constants.F_OK));
  const options = { ...trainingOptions(flags), name };
  const examples: Example[] = [];
  for await (const { example } of readLabelled(paths)) examples.push(example);

  const file = writePalette(withProgress('Training', trainPalette(examples, options)));
  // Only a file that opens again may take the place of an old one.
  const { genres } = readPalette(file);
  replaceFile(out, file);
  if (process.stderr.isTTY)
    remark(`Wrote ${out}: ${genres.map(({ id }) => id).join(', ')}, from ${examples.length} examples.`);
}
