import { type BuildOptions, build, type Plugin } from 'vite';
import { CONTENT_SCRIPT } from './manifest.ts';
import { gatherPackages } from './notices.ts';

/** Code that `scripting.executeScript` adds to a page on demand, as `injected/<name>.js`. */
const ENTRIES = { evidence: 'src/content/evidence/main.ts', grid: 'src/content/grid/main.ts' };

async function buildScript(name: string, entry: string, options: BuildOptions): Promise<void> {
  await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    define: { 'process.env.NODE_ENV': '"production"' },
    plugins: [gatherPackages()],
    build: { lib: { entry, name, formats: ['iife'], fileName: () => `${name}.js` }, ...options },
  });
}

export function injectedScripts(): Plugin {
  return {
    name: 'genrelens:injected-scripts',
    async writeBundle({ dir }): Promise<void> {
      for (const [name, entry] of Object.entries(ENTRIES))
        await buildScript(name, entry, { outDir: `${dir}/injected`, emptyOutDir: false });
      // The crx plugin builds the content script out of sight, so a dry run shows which packages it holds.
      await buildScript('content', CONTENT_SCRIPT, { write: false });
    },
  };
}
