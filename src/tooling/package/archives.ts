import { readdirSync, readFileSync, statSync } from 'node:fs';
import { posix } from 'node:path';
import { zipSync } from 'fflate';
import type { Target } from '../build/manifest.ts';

type Files = Record<string, Uint8Array>;

/** All that a build needs, and what explains it. */
export const SOURCES: string[] = [
  '.npmrc',
  'CHANGELOG.md',
  'LICENSE',
  'README.md',
  'docs',
  'manifest.json',
  'package-lock.json',
  'package.json',
  'public',
  'src',
  'tsconfig.json',
  'vite.config.ts',
];

/** A zip file keeps local time, so a local date is the same in every zone. */
const FIXED_DATE = new Date(2000, 0, 1);

const visibleEntries = (folder: string): string[] =>
  readdirSync(folder).filter((name) => !name.startsWith('.'));

function readFiles(root: string, names: string[]): Files {
  const read = (name: string): [string, Uint8Array][] => {
    const path = posix.join(root, name);
    if (!statSync(path).isDirectory()) return [[name, readFileSync(path)]];
    return visibleEntries(path).flatMap((child) => read(posix.join(name, child)));
  };
  return Object.fromEntries(names.flatMap(read));
}

/** The same files give the same bytes, whenever and wherever they are packed. */
function zip(files: Files): Uint8Array {
  const inOrder = Object.keys(files)
    .sort()
    .map((name) => [name, files[name]]);
  return zipSync(Object.fromEntries(inOrder), { level: 9, mtime: FIXED_DATE });
}

export function storeArchive(target: Target): Uint8Array {
  const folder = `dist/${target}`;
  // The key only fixes the id of an unpacked extension. A store gives its own, and refuses any other.
  const { key: _, ...manifest } = JSON.parse(readFileSync(`${folder}/manifest.json`, 'utf8'));
  return zip({
    ...readFiles(folder, visibleEntries(folder)),
    'manifest.json': Buffer.from(`${JSON.stringify(manifest, null, 2)}\n`),
  });
}

/** What Mozilla's reviewers rebuild the extension from, with `npm ci`. */
export const sourceArchive = (): Uint8Array => zip(readFiles('.', SOURCES));
