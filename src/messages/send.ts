import browser from 'webextension-polyfill';
import type { Routes } from '../background/routes.ts';
import { InputError } from '../core/input-error.ts';
import type { Envelope } from './route.ts';

export type Request<Name extends keyof Routes> = Exclude<Routes[Name]['request'], undefined>;
export type Reply<Name extends keyof Routes> = Awaited<ReturnType<Routes[Name]['answer']>>;

/** Asks the background. Requests and replies travel as JSON; a failure there is thrown here. */
export async function send<Name extends keyof Routes>(
  name: Name,
  request: Request<Name>,
): Promise<Reply<Name>> {
  const envelope: Envelope<Reply<Name>> = await browser.runtime.sendMessage({ name, request });
  if (!('error' in envelope)) return envelope.reply;
  const { message, code, details = [] } = envelope.error;
  throw code ? new InputError(code, message, ...details) : new Error(message);
}
