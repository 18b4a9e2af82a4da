import type { UserConfig } from 'vite';
import { notices } from './notices.ts';

/** The command line, with every dependency bundled so that it starts quickly and installs nothing else. */
export function nodeBuild(): UserConfig {
  return {
    plugins: [notices()],
    ssr: { noExternal: true },
    build: {
      ssr: true,
      target: 'node20',
      outDir: 'dist/node',
      copyPublicDir: false,
      rolldownOptions: {
        input: { cli: 'src/cli/main.ts', 'classify-worker': 'src/cli/classify/worker.ts' },
        // Every file lies as deep below the package's root as the source that looks for the model and the extension.
        output: { chunkFileNames: '[name]-[hash].js' },
      },
    },
  };
}
