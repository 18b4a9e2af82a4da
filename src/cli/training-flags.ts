import { InputError } from '../core/input-error.ts';
import type { Method, TrainingOptions } from '../core/training/options.ts';
import type { Miner } from '../core/vocabulary/miners.ts';
import { loadPalette } from './files.ts';

/** What `train` and `evaluate --folds` both take. */
export interface TrainingFlags {
  method?: Method;
  fromScratch?: boolean;
  extend?: boolean;
  miner?: Miner;
  size?: number;
}

export function trainingOptions({
  method,
  fromScratch,
  extend,
  miner,
  size,
}: TrainingFlags): TrainingOptions {
  if (extend && method === 'paper')
    throw new InputError('usage', '--extend needs the shipped model, on which --method paper never stands.');
  return { method, extend, miner, vocabularySize: size, base: fromScratch ? undefined : loadPalette() };
}
