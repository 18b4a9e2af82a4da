import browser from 'webextension-polyfill';
import type { Routes } from '../background/routes.ts';
import { InputError } from '../core/input-error.ts';
import { newId } from './id.ts';
import type { Envelope } from './route.ts';

export type Request<Name extends keyof Routes> = Exclude<Routes[Name]['request'], undefined>;
export type Reply<Name extends keyof Routes> = Awaited<ReturnType<Routes[Name]['answer']>>;

/**
 * Asks the background. Requests and replies travel as JSON; a failure there is thrown here.
 * A worker that is stopped drops the message that it was answering, and may drop one that comes while it goes
 * down, so an unanswered message is sent again under the same id.
 */
export async function send<Name extends keyof Routes>(
  name: Name,
  request: Request<Name>,
): Promise<Reply<Name>> {
  const message = { name, request, id: newId() };
  async function attempt(): Promise<Envelope<Reply<Name>>> {
    const answer: Envelope<Reply<Name>> | undefined = await browser.runtime.sendMessage(message);
    // Chromium reports no error for a worker that is stopped just as it takes a message.
    if (!answer) throw new Error('The background was stopped before it answered');
    return answer;
  }
  const envelope = await attempt().catch(attempt).catch(attempt);
  if (!('error' in envelope)) return envelope.reply;
  const { message: cause, code, details = [] } = envelope.error;
  throw code ? new InputError(code, cause, ...details) : new Error(cause);
}
