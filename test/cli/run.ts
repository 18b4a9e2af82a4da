import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { bin } from '../../package.json';

export const BINARY = resolve(bin.genrelens);

export const start = (args: string[], cwd?: string) => spawn(process.execPath, [BINARY, ...args], { cwd });

/** Runs the built command to its end. */
export async function genrelens(args: string[], input: string | Uint8Array = '', cwd?: string) {
  const child = start(args, cwd);
  // A command may rightly end before it has read everything.
  child.stdin.on('error', () => {}).end(input);
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { stdout, stderr, status };
}

export const toLines = (records: object[]) => records.map((record) => `${JSON.stringify(record)}\n`).join('');

export const fromLines = (lines: string) =>
  lines
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));

/** A folder with these files, which lasts for one test. */
export function folderWith(files: Record<string, string | Uint8Array> = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'genrelens-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
  return folder;
}
