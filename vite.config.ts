import { defineConfig, type UserConfig } from 'vite';
import { extensionBuild } from './src/tooling/build/extension.ts';
import { libraryBuild } from './src/tooling/build/library.ts';
import { nodeBuild } from './src/tooling/build/node.ts';
import { WITHOUT_ENCODING_TABLES } from './src/tooling/build/scripts.ts';

function buildFor(mode: string): UserConfig {
  if (mode === 'node') return nodeBuild();
  if (mode === 'library') return libraryBuild();
  return extensionBuild(mode === 'firefox' ? 'firefox' : 'chromium');
}

export default defineConfig(({ mode }) => ({
  logLevel: 'warn',
  resolve: { alias: WITHOUT_ENCODING_TABLES },
  ...buildFor(mode),
}));
