import { readdirSync, readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

const ROOT = 'src/_locales';

/** One language's texts, gathered from its file for each feature. */
export function readLocale(language: string): Record<string, string> {
  const files = readdirSync(`${ROOT}/${language}`).sort();
  return Object.assign(
    {},
    ...files.map((file) => JSON.parse(readFileSync(`${ROOT}/${language}/${file}`, 'utf8'))),
  );
}

/** Writes `_locales/<language>/messages.json` in the form that browsers read. */
export function locales(): Plugin {
  return {
    name: 'genrelens:locales',
    generateBundle(): void {
      for (const language of readdirSync(ROOT)) {
        const messages = Object.entries(readLocale(language)).map(([key, message]) => [key, { message }]);
        const source = JSON.stringify(Object.fromEntries(messages));
        this.emitFile({ type: 'asset', fileName: `_locales/${language}/messages.json`, source });
      }
    },
  };
}
