import { lookup } from 'node:dns/promises';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import type { LookupFunction } from 'node:net';
import { pipeline, Readable } from 'node:stream';
import { createUnzip } from 'node:zlib';
import { httpsTwin, objectionTo } from './policy.ts';
import { checkedLookup, LocalAddressError, type Resolver } from './public-lookup.ts';
import { ReadingQueue, type ReadOptions, type Transport } from './queue.ts';
import { failed, type Reading } from './reading.ts';
import { ACCEPT, type Answer } from './response.ts';

export interface NodeReadOptions extends ReadOptions {
  /** The user typed this address, so it may be http, and its own host may be local. */
  typed?: boolean;
  /** The system's resolver unless given. */
  resolve?: Resolver;
}

const MOST_REDIRECTS = 10;
const REDIRECTS = [301, 302, 303, 307, 308];
const HEADERS = {
  accept: ACCEPT,
  'accept-encoding': 'gzip',
  'user-agent': 'Mozilla/5.0 (compatible; GenreLens)',
};

const queue = new ReadingQueue();
const systemResolver: Resolver = (hostname) => lookup(hostname, { all: true });

/** Node's `fetch` takes no resolver. No agent is shared, since a kept connection would skip the check. */
function get(url: URL, lookup: LookupFunction, signal: AbortSignal): Promise<IncomingMessage> {
  return new Promise((resolve, reject) => {
    const client = url.protocol === 'https:' ? https : http;
    client.get(url, { headers: HEADERS, agent: false, lookup, signal }, resolve).on('error', reject);
  });
}

function answerOf(url: URL, message: IncomingMessage): Answer {
  const isPacked = /gzip|deflate/i.test(message.headers['content-encoding'] ?? '');
  const body = isPacked ? pipeline(message, createUnzip(), () => {}) : message;
  return {
    url: url.href,
    status: message.statusCode ?? 0,
    headers: new Headers(
      Object.entries(message.headers).map(([name, value]): [string, string] => [name, `${value}`]),
    ),
    body: Readable.toWeb(body) as ReadableStream<Uint8Array<ArrayBuffer>>,
  };
}

function transportFor({ typed = false, resolve = systemResolver }: NodeReadOptions): Transport {
  return async (first, signal) => {
    for (let url = first, hops = 0; hops <= MOST_REDIRECTS; hops++) {
      if (!typed) url = httpsTwin(url);
      const mayBeLocal = typed && url.host === first.host;
      const objection = objectionTo(url, mayBeLocal);
      if (objection)
        return failed('refused', hops > 0 ? `a redirect was not followed: ${objection}` : objection);
      try {
        const message = await get(url, checkedLookup(resolve, mayBeLocal), signal);
        const { location } = message.headers;
        if (!location || !REDIRECTS.includes(message.statusCode ?? 0)) return answerOf(url, message);
        message.destroy();
        url = new URL(location, url);
      } catch (error) {
        if (error instanceof LocalAddressError) return failed('refused', error.message);
        throw error;
      }
    }
    return failed('unreachable', `it redirects more than ${MOST_REDIRECTS} times`);
  };
}

/** Reads an address within the same limits as the extension, and checks where each hop resolves to. */
export async function readPage(address: string, options: NodeReadOptions = {}): Promise<Reading> {
  const url = URL.parse(address);
  return url ? queue.read(url, transportFor(options), options) : failed('refused', 'it is not a web address');
}
