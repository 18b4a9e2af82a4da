import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export type BrowserName = 'chromium' | 'firefox';

// Branded Chrome is missing on purpose: it refuses to load an extension from the command line.
const COMMANDS = { chromium: ['chromium', 'chromium-browser'], firefox: ['firefox', 'firefox-esr'] };

export function findCommand(name: string): string | undefined {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);
}

/** The browser that the setting CHROMIUM or FIREFOX names, or else the one on the PATH. */
export async function findBrowser(name: BrowserName): Promise<string> {
  const found = process.env[name.toUpperCase()] || COMMANDS[name].map(findCommand).find(Boolean);
  if (!found) throw new Error(`Found no ${name}`);
  return found;
}
