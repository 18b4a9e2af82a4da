import { createReadStream, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { addressOf, UNKNOWN_ADDRESS, type WebDocument } from '../../core/document/document.ts';
import { PAGE_LIMIT } from '../../core/document/page-terms.ts';
import { InputError } from '../../core/input-error.ts';
import { decodeHtml } from '../../reader/decode-html.ts';
import { withReading } from '../../reader/reading.ts';
import { aboutFile } from '../files.ts';
import type { Answer, Reporter } from './reporter.ts';

const WEB_ADDRESS = /^https?:\/\//i;
const HTML_FILE = /\.[sx]?html?$/i;
const TEXT_FILE = /\.(txt|md)$/i;

async function fetched(url: string): Promise<WebDocument> {
  const { readPage } = await import('../../reader/node.ts');
  const reading = await readPage(url, { typed: true });
  if (reading.kind === 'failed') throw new InputError(reading.failure, `${reading.cause}.`);
  return withReading({ address: addressOf(url) }, reading);
}

async function opened(path: string): Promise<WebDocument> {
  // No encoding takes more than four bytes for a character.
  const contents = decodeHtml(await buffer(createReadStream(path, { end: 4 * PAGE_LIMIT })));
  if (!contents.trim()) throw new InputError('page_empty', 'The file is empty.');
  if (TEXT_FILE.test(path)) return { address: UNKNOWN_ADDRESS, text: contents };
  if (!HTML_FILE.test(path) && !contents.trimStart().startsWith('<'))
    throw new InputError('page_foreign', 'This is not HTML, text (.txt) or records (.jsonl).');
  if (contents.slice(0, 1000).includes('\0')) throw new InputError('page_binary', 'This is not HTML.');
  return { address: UNKNOWN_ADDRESS, html: contents };
}

/** The pages that an argument stands for: itself or, for a folder, every HTML file below it. */
export function pagesOf(input: string): string[] {
  if (WEB_ADDRESS.test(input) || !statSync(input).isDirectory()) return [input];
  const pages = htmlFilesBelow(input);
  if (pages.length === 0) throw new InputError('folder_empty', 'The folder holds no HTML file.');
  return pages;
}

/** Links to folders are not followed, since they may form a ring. */
function htmlFilesBelow(folder: string): string[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
      .sort((a, b) => (a.name < b.name ? -1 : 1))
      .flatMap((entry) => {
        const path = join(folder, entry.name);
        if (entry.isDirectory()) return htmlFilesBelow(path);
        return HTML_FILE.test(path) && (entry.isFile() || entry.isSymbolicLink()) ? [path] : [];
      });
  } catch {
    // Opening it as a page reports the cause in its place, and the other folders still count.
    return [folder];
  }
}

export async function answerPage(reporter: Reporter, page: string): Promise<Answer> {
  try {
    return reporter.report(page, await (WEB_ADDRESS.test(page) ? fetched(page) : opened(page)));
  } catch (error) {
    return reporter.fail(page, aboutFile(page, error).message);
  }
}
