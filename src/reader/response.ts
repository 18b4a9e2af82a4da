import { PAGE_LIMIT } from '../core/document/page-terms.ts';
import { decodeHtml } from './decode-html.ts';
import { endsAtWall } from './policy.ts';
import { type FailedReading, failed, type Reading } from './reading.ts';

export const HTML_TYPES = ['text/html', 'application/xhtml+xml'];
export const ACCEPT = `${HTML_TYPES},*/*;q=0.8`;

/** The part of a `Response` that is read. `url` is where the redirects ended. */
export type Answer = Pick<Response, 'url' | 'status' | 'headers' | 'body'>;

const DEFAULT_PAUSE_MS = 30_000;
const LONGEST_PAUSE_MS = 24 * 3600_000;

/** `Retry-After` is a number of seconds or a date. */
export function pauseOf(retryAfter: string | null, now: number): number {
  const pause = /^\d+(\.\d+)?$/.test(retryAfter ?? '')
    ? 1000 * Number(retryAfter)
    : Date.parse(retryAfter ?? '') - now;
  return Number.isNaN(pause) ? DEFAULT_PAUSE_MS : Math.min(Math.max(pause, 1000), LONGEST_PAUSE_MS);
}

function failureOf({ status, headers }: Answer): FailedReading {
  const cause = `the site answered with status ${status}`;
  const retryAfter = headers.get('retry-after');
  if (status === 429 || (status === 503 && retryAfter))
    return { ...failed('busy', cause), retryAt: Date.now() + pauseOf(retryAfter, Date.now()) };
  if (status === 404 || status === 410) return failed('dead', cause);
  return failed(status >= 400 && status < 500 ? 'blocked' : 'unreachable', cause);
}

/** The bytes are counted after decompression, so the limit holds for a small file that unpacks to a huge one. */
async function firstBytes(body: ReadableStream<Uint8Array>): Promise<Uint8Array> {
  const bytes = new Uint8Array(PAGE_LIMIT);
  const reader = body.getReader();
  let length = 0;
  while (length < PAGE_LIMIT) {
    const { value } = await reader.read();
    if (!value) break;
    const chunk = value.subarray(0, PAGE_LIMIT - length);
    bytes.set(chunk, length);
    length += chunk.length;
  }
  return bytes.subarray(0, length);
}

/** Reads no more of an answer than is needed. The caller ends the request. */
export async function readAnswer(asked: URL, answer: Answer): Promise<Reading> {
  const { status, headers, body } = answer;
  if (status < 200 || status >= 300) return failureOf(answer);
  if (endsAtWall(asked, new URL(answer.url)))
    return failed('blocked', 'the site asks to sign in or to consent');
  const contentType = headers.get('content-type') || 'text/html';
  const type = contentType.split(/[;,]/)[0].trim().toLowerCase();
  const isAttachment = /^attachment/i.test(headers.get('content-disposition') ?? '');
  if (isAttachment || !HTML_TYPES.includes(type)) return { kind: 'file', type };
  return { kind: 'page', html: body ? decodeHtml(await firstBytes(body), contentType) : '' };
}
