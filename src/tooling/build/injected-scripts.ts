import { build, type Plugin } from 'vite';

/** Code that `scripting.executeScript` adds to a page on demand, as `injected/<name>.js`. */
const ENTRIES = { evidence: 'src/content/evidence/main.ts', grid: 'src/content/grid/main.ts' };

export function injectedScripts(): Plugin {
  return {
    name: 'genrelens:injected-scripts',
    async writeBundle({ dir }): Promise<void> {
      for (const [name, entry] of Object.entries(ENTRIES)) {
        await build({
          configFile: false,
          logLevel: 'warn',
          publicDir: false,
          define: { 'process.env.NODE_ENV': '"production"' },
          build: {
            outDir: `${dir}/injected`,
            emptyOutDir: false,
            lib: { entry, name, formats: ['iife'], fileName: () => `${name}.js` },
          },
        });
      }
    },
  };
}
