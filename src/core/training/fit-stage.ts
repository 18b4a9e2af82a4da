import type { Stage } from '../model/palette.ts';
import { packTable } from '../model/term-table.ts';
import { concentrations, MEASURES } from '../vocabulary/core-vocabulary.ts';
import { mapInSteps, portion, type Work } from '../work.ts';
import { mineCore, mineZones } from './mining.ts';
import type { Sample } from './sample.ts';
import { fitSoftmax, type Row } from './softmax-learner.ts';

export function* fitStage(samples: Sample[], columns: string[], size: number): Work<Stage> {
  const width = columns.length;
  const keys = (yield* portion(
    mineZones(samples, width, 'modified-popescul', () => size),
    0,
    0.2,
  )).flat();
  const vocabularies = yield* portion(
    mineCore(samples, columns, 'modified-popescul', 40, samples[0].body ? 50 : 10),
    0.2,
    0.3,
  );
  const indexes = new Map(keys.map((key, index) => [key, index]));
  const dense = MEASURES * vocabularies.length;
  const toRow = ({ head, body, labels, weight }: Sample): Row => {
    const features = [];
    const values = [];
    for (const part of body ? [head, body] : [head]) {
      for (let i = 0; i < part.keys.length; i++) {
        const index = indexes.get(part.keys[i]);
        if (index === undefined) continue;
        features.push(index);
        values.push(part.values[i]);
      }
    }
    for (const [index, value] of concentrations(vocabularies, (body ?? head).sequence).entries()) {
      features.push(keys.length + index);
      values.push(0.1 * value);
    }
    return { features: Int32Array.from(features), values: Float32Array.from(values), labels, weight };
  };
  const rows = yield* portion(mapInSteps(samples, 50, toRow), 0.3, 0.4);
  const weights = yield* portion(
    fitSoftmax(rows, keys.length + dense, width, Math.min(40, Math.ceil(3 + 5000 / rows.length))),
    0.4,
    1,
  );
  const concentration = Array.from({ length: dense }, (_, row) =>
    columns.map((_, column) => 0.1 * weights[(keys.length + row) * width + column]),
  );
  return {
    columns,
    terms: packTable(keys, weights, width),
    vocabularies,
    concentration,
    bias: columns.map(() => 0),
    sureFrom: 0.6,
  };
}
