import { existsSync, readFileSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { InputError } from '../core/input-error.ts';
import type { Palette } from '../core/model/palette.ts';
import { readPalette } from '../core/model/palette-file.ts';
import { SHIPPED_MODEL } from '../shipped/location.ts';

/** Bad input or a refusal of the system, as an error that names the file. A fault of ours is thrown on. */
export function aboutFile(path: string, error: unknown): InputError {
  if (error instanceof InputError) return new InputError(error.code, `${path}: ${error.message}`);
  const { errno = 0, code, message } = error as NodeJS.ErrnoException;
  const cause = code === 'ERR_FS_FILE_TOO_LARGE' ? message : getSystemErrorMap().get(errno)?.[1];
  if (!cause) throw error;
  return new InputError('file', `${path}: ${code === 'EISDIR' ? 'this is a folder' : cause}.`);
}

/** Does something with a file, whose name then leads any error. */
export function withFile<Result>(path: string, use: () => Result): Result {
  try {
    return use();
  } catch (error) {
    throw aboutFile(path, error);
  }
}

/** The palette in a file, or else the shipped one. */
export function loadPalette(path?: string): Palette {
  if (path !== undefined) return withFile(path, () => readPalette(readFileSync(path)));
  return readPalette(readFileSync(new URL(`../../public/${SHIPPED_MODEL}`, import.meta.url)), {
    bundled: true,
  });
}

/** Writes a whole file, or leaves the old one as it was. */
export function replaceFile(path: string, contents: Uint8Array | string): void {
  withFile(path, () => {
    const old = statSync(path, { throwIfNoEntry: false });
    // A device or a pipe is written to, never replaced.
    if (old && !old.isFile()) return writeFileSync(path, contents);
    const target = old ? realpathSync(path) : path;
    const draft = `${target}.${process.pid}.tmp`;
    try {
      writeFileSync(draft, contents, { mode: old?.mode, flush: true });
      renameSync(draft, target);
    } finally {
      if (existsSync(draft)) rmSync(draft);
    }
  });
}
