import { crx } from '@crxjs/vite-plugin';
import type { UserConfig } from 'vite';
import { locales } from './locales.ts';
import { CONTENT_SCRIPT, manifestFor, OLDEST_BROWSERS, type Target } from './manifest.ts';
import { gatherPackages, notices } from './notices.ts';
import { backgroundScript, pageScripts } from './scripts.ts';

export function extensionBuild(target: Target): UserConfig {
  const { background, ...manifest } = manifestFor(target);
  return {
    define: { 'process.env.NODE_ENV': '"production"' },
    build: {
      outDir: `dist/${target}`,
      target: OLDEST_BROWSERS,
      modulePreload: { polyfill: false },
      reportCompressedSize: false,
    },
    plugins: [
      // A standalone content script starts sooner and needs no web-accessible resource.
      crx({
        manifest,
        browser: target === 'firefox' ? 'firefox' : 'chrome',
        contentScripts: { standaloneFiles: [CONTENT_SCRIPT] },
      }),
      locales(),
      pageScripts(),
      backgroundScript(background),
      notices(),
    ],
    worker: { plugins: () => [gatherPackages()] },
  };
}
