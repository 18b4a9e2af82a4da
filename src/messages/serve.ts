import * as v from 'valibot';
import browser, { type Runtime } from 'webextension-polyfill';
import { InputError } from '../core/input-error.ts';
import { newId } from './id.ts';
import type { Envelope, Route } from './route.ts';

type RouteMap = Record<string, Route<unknown, unknown>>;

const Message = v.object({
  name: v.string(),
  request: v.unknown(),
  id: v.optional(v.pipe(v.string(), v.maxLength(100)), newId),
});

async function answer(
  routes: RouteMap,
  message: unknown,
  sender: Runtime.MessageSender,
): Promise<Envelope<unknown>> {
  try {
    const { name, request, id } = v.parse(Message, message);
    if (!Object.hasOwn(routes, name)) throw new Error(`Unknown message: ${name}`);
    const fromOwnPage = sender.url?.startsWith(browser.runtime.getURL(''));
    if (routes[name].audience === 'extension' && !fromOwnPage)
      throw new Error(`A web page may not send ${name}`);
    return { reply: await routes[name].answer(request, sender, id) };
  } catch (error) {
    if (error instanceof InputError)
      return { error: { message: error.message, code: error.code, details: error.details } };
    return { error: { message: error instanceof Error ? error.message : String(error) } };
  }
}

export function serve(routes: RouteMap): void {
  browser.runtime.onMessage.addListener((message: unknown, sender: Runtime.MessageSender) =>
    answer(routes, message, sender),
  );
}
