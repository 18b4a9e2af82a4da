import { parseArgs } from 'node:util';
import { startVitest } from 'vitest/node';

const { values } = parseArgs({
  options: { stops: { type: 'string', default: '200' }, seed: { type: 'string', default: '1' } },
});
for (const [name, value] of Object.entries(values))
  if (!/^[1-9]\d*$/.test(value)) throw new Error(`--${name} must be a whole number above 0, not "${value}"`);

await startVitest('test', ['test/soak'], {
  watch: false,
  reporters: ['verbose'],
  env: { SOAK_STOPS: values.stops, SOAK_SEED: values.seed },
});
