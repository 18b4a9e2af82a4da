import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { finish } from '../../src/core/work.ts';
import { readBackup } from '../../src/store/palettes/backup-file.ts';
import { previewImport } from '../../src/store/palettes/exchange.ts';
import { usableModel } from '../../src/store/palettes/serving.ts';

// A later release, whose classifier reads pages in another way.
vi.mock('../../src/core/document/zones.ts', async (original) => ({
  ...(await original()),
  FEATURES_VERSION: 999,
}));

const fixture = (name: string) => readFileSync(`test/palettes/fixtures/1/${name}`);

test('a palette file of other features is imported for its examples, and refused without them', () => {
  const { model, examples } = previewImport(fixture('food-with-examples.genrelens'));
  expect([model, examples.length]).toEqual([undefined, 15]);
  expect(() => previewImport(fixture('food.genrelens'))).toThrow('Train it again');
});

test('a backup of other features is restored, though its models are not used', () => {
  const { rows } = finish(readBackup(fixture('backup.jsonl').toString()));
  expect([rows.examples.length, rows.models.map(usableModel)]).toEqual([16, [undefined]]);
});
