import browser, { type Runtime } from 'webextension-polyfill';
import { InputError } from '../core/input-error.ts';
import type { Envelope, Route } from './route.ts';

type RouteMap = Record<string, Route<unknown, unknown>>;

async function answer(
  routes: RouteMap,
  message: unknown,
  sender: Runtime.MessageSender,
): Promise<Envelope<unknown>> {
  try {
    const { name, request } = message as { name: string; request: unknown };
    if (!Object.hasOwn(routes, name)) throw new Error(`Unknown message: ${name}`);
    const fromOwnPage = sender.url?.startsWith(browser.runtime.getURL(''));
    if (routes[name].audience === 'extension' && !fromOwnPage)
      throw new Error(`A web page may not send ${name}`);
    return { reply: await routes[name].answer(request, sender) };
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
