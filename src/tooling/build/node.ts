import type { Plugin, UserConfig } from 'vite';
import { notices } from './notices.ts';

/** Node loads CommonJS in a fraction of the time that it takes for the same code as modules. */
const asCommonJs = (): Plugin => ({
  name: 'genrelens:as-commonjs',
  generateBundle(): void {
    this.emitFile({ type: 'asset', fileName: 'package.json', source: '{ "type": "commonjs" }\n' });
  },
});

/** The command line, with every dependency bundled so that it starts quickly and installs nothing else. */
export function nodeBuild(): UserConfig {
  return {
    plugins: [notices(), asCommonJs()],
    ssr: { noExternal: true },
    build: {
      ssr: true,
      ssrEmitAssets: true,
      target: 'node20',
      outDir: 'dist/node',
      copyPublicDir: false,
      rolldownOptions: {
        input: { cli: 'src/cli/main.ts', 'classify-worker': 'src/cli/classify/worker.ts' },
        // Every file lies as deep below the package's root as the source that looks for the model and the extension.
        output: { format: 'cjs', entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' },
      },
    },
  };
}
