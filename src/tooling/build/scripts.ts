import { readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { type AliasOptions, build, type InlineConfig, mergeConfig, type Plugin } from 'vite';
import manifest from '../../../manifest.json' with { type: 'json' };
import { COMMON } from './common.ts';
import { CONTENT_SCRIPT, OLDEST_BROWSERS } from './manifest.ts';
import { gatherPackages } from './notices.ts';

/** The code that runs inside web pages, by its file in the extension. `injected/` is added on demand. */
const PAGE_SCRIPTS = {
  // This replaces the crx plugin's own build of it, which takes no settings of ours.
  [CONTENT_SCRIPT.replace(/ts$/, 'js')]: CONTENT_SCRIPT,
  'injected/evidence.js': 'src/content/evidence/main.ts',
  'injected/grid.js': 'src/content/grid/main.ts',
  'injected/panels.js': 'src/content/panels/main.tsx',
};

async function buildScript(
  entry: string,
  file: string,
  outDir?: string,
  alias?: AliasOptions,
): Promise<void> {
  const own: InlineConfig = {
    configFile: false,
    publicDir: false,
    define: { 'process.env.NODE_ENV': '"production"' },
    resolve: { alias },
    plugins: [gatherPackages()],
    build: {
      outDir,
      emptyOutDir: false,
      target: OLDEST_BROWSERS,
      lib: { entry, name: 'genrelens', formats: ['iife'], fileName: () => file },
    },
  };
  await build(mergeConfig(COMMON, own));
}

export function pageScripts(): Plugin {
  const alias = { 'webextension-polyfill': resolve('src/tooling/build/native-browser.ts') };
  return {
    name: 'genrelens:page-scripts',
    async writeBundle({ dir }): Promise<void> {
      for (const [file, entry] of Object.entries(PAGE_SCRIPTS)) await buildScript(entry, file, dir, alias);
    },
  };
}

/** One classic script starts in half the time of the modules that the crx plugin would make of it. */
export function backgroundScript(background: unknown): Plugin {
  return {
    name: 'genrelens:background-script',
    async writeBundle({ dir }): Promise<void> {
      await buildScript('src/background/main.ts', manifest.background.service_worker, dir);
      const file = `${dir}/manifest.json`;
      writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8')), background }, null, 2));
    },
  };
}
