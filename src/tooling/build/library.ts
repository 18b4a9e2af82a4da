import type { UserConfig } from 'vite';
import { notices } from './notices.ts';

/** The library: one module for Node and browsers alike, with every dependency bundled. */
export function libraryBuild(): UserConfig {
  return {
    plugins: [notices()],
    build: {
      outDir: 'dist/library',
      target: 'es2023',
      copyPublicDir: false,
      minify: false,
      lib: { entry: 'src/index.ts', formats: ['es'], fileName: 'index' },
    },
  };
}
