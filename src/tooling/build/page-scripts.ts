import { resolve } from 'node:path';
import { build, type Plugin } from 'vite';
import { CONTENT_SCRIPT, OLDEST_BROWSERS } from './manifest.ts';
import { gatherPackages } from './notices.ts';

/** The code that runs inside web pages, by its file in the extension. `injected/` is added on demand. */
const SCRIPTS = {
  // This replaces the crx plugin's own build of it, which takes no settings of ours.
  [CONTENT_SCRIPT.replace(/ts$/, 'js')]: CONTENT_SCRIPT,
  'injected/evidence.js': 'src/content/evidence/main.ts',
  'injected/grid.js': 'src/content/grid/main.ts',
  'injected/panels.js': 'src/content/panels/main.tsx',
};

export function pageScripts(): Plugin {
  return {
    name: 'genrelens:page-scripts',
    async writeBundle({ dir }): Promise<void> {
      for (const [file, entry] of Object.entries(SCRIPTS)) {
        await build({
          configFile: false,
          logLevel: 'warn',
          publicDir: false,
          define: { 'process.env.NODE_ENV': '"production"' },
          resolve: { alias: { 'webextension-polyfill': resolve('src/tooling/build/native-browser.ts') } },
          plugins: [gatherPackages()],
          build: {
            outDir: dir,
            emptyOutDir: false,
            target: OLDEST_BROWSERS,
            lib: { entry, name: 'genrelens', formats: ['iife'], fileName: () => file },
          },
        });
      }
    },
  };
}
