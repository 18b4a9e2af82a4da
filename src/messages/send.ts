import browser from 'webextension-polyfill';
import type { Routes } from '../background/routes.ts';
import { InputError } from '../core/input-error.ts';
import type { Envelope } from './route.ts';

export type Request<Name extends keyof Routes> = Exclude<Routes[Name]['request'], undefined>;
export type Reply<Name extends keyof Routes> = Awaited<ReturnType<Routes[Name]['answer']>>;

async function deliver<Name extends keyof Routes>(
  name: Name,
  request: Request<Name>,
): Promise<Envelope<Reply<Name>>> {
  const envelope: Envelope<Reply<Name>> | undefined = await browser.runtime.sendMessage({ name, request });
  // Chromium reports no error for a worker that is stopped just as it takes a message.
  if (!envelope) throw new Error('The background was stopped before it answered');
  return envelope;
}

function unwrap<Value>(envelope: Envelope<Value>): Value {
  if (!('error' in envelope)) return envelope.reply;
  const { message, code, details = [] } = envelope.error;
  throw code ? new InputError(code, message, ...details) : new Error(message);
}

/** Asks the background. Requests and replies travel as JSON; a failure there is thrown here. */
export async function send<Name extends keyof Routes>(
  name: Name,
  request: Request<Name>,
): Promise<Reply<Name>> {
  return unwrap(await deliver(name, request));
}

/**
 * For a request that is safe to repeat. A worker that is stopped drops the message that it was answering, and
 * may drop one that comes while it goes down; the next one starts it again.
 */
export async function sendUntilAnswered<Name extends keyof Routes>(
  name: Name,
  request: Request<Name>,
): Promise<Reply<Name>> {
  const attempt = (): Promise<Envelope<Reply<Name>>> => deliver(name, request);
  return unwrap(await attempt().catch(attempt).catch(attempt));
}
