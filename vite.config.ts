import { defineConfig } from 'vite';
import { extensionBuild } from './src/tooling/build/extension.ts';
import { nodeBuild } from './src/tooling/build/node.ts';

export default defineConfig(({ mode }) =>
  mode === 'node' ? nodeBuild() : extensionBuild(mode === 'firefox' ? 'firefox' : 'chromium'),
);
