import { resolve } from 'node:path';
import type { UserConfig } from 'vite';

/** What every build starts from. */
export const COMMON: UserConfig = {
  logLevel: 'warn',
  resolve: {
    alias: {
      // The encoding sniffer needs only the names of encodings, and would bring 165 kB of their tables along.
      '@exodus/bytes/encoding.js': '@exodus/bytes/encoding-lite.js',
      // Its own build looks each state up in an object. From its source, the setting below makes them numbers.
      htmlparser2: resolve('node_modules/htmlparser2/src/index.ts'),
    },
  },
  oxc: { typescript: { optimizeConstEnums: true } },
  // Vite would turn every top-level constant into a variable, which an engine cannot fold into hot loops.
  build: { rolldownOptions: { output: { topLevelVar: false } } },
};
