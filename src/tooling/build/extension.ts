import { crx } from '@crxjs/vite-plugin';
import type { UserConfig } from 'vite';
import { injectedScripts } from './injected-scripts.ts';
import { locales } from './locales.ts';
import { CONTENT_SCRIPT, manifestFor, type Target } from './manifest.ts';
import { gatherPackages, notices } from './notices.ts';

export function extensionBuild(target: Target): UserConfig {
  return {
    define: { 'process.env.NODE_ENV': '"production"' },
    build: {
      outDir: `dist/${target}`,
      target: 'es2023',
      modulePreload: { polyfill: false },
      reportCompressedSize: false,
    },
    plugins: [
      // A standalone content script starts sooner and needs no web-accessible resource.
      crx({
        manifest: manifestFor(target),
        browser: target === 'firefox' ? 'firefox' : 'chrome',
        contentScripts: { standaloneFiles: [CONTENT_SCRIPT] },
      }),
      locales(),
      injectedScripts(),
      notices(),
    ],
    worker: { plugins: () => [gatherPackages()] },
  };
}
