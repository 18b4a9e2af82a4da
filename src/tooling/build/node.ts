import type { UserConfig } from 'vite';

/** The command line and the library, with every dependency bundled so that they start quickly. */
export function nodeBuild(): UserConfig {
  return {
    ssr: { noExternal: true },
    build: {
      ssr: true,
      target: 'node20',
      outDir: 'dist/node',
      copyPublicDir: false,
      rolldownOptions: { input: { cli: 'src/cli/main.ts' } },
    },
  };
}
