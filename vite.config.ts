import { defineConfig, mergeConfig, type UserConfig } from 'vite';
import { COMMON } from './src/tooling/build/common.ts';
import { extensionBuild } from './src/tooling/build/extension.ts';
import { libraryBuild } from './src/tooling/build/library.ts';
import { nodeBuild } from './src/tooling/build/node.ts';

function buildFor(mode: string): UserConfig {
  if (mode === 'node') return nodeBuild();
  if (mode === 'library') return libraryBuild();
  return extensionBuild(mode === 'firefox' ? 'firefox' : 'chromium');
}

export default defineConfig(({ mode }) => mergeConfig(COMMON, buildFor(mode)));
