import * as v from 'valibot';
import type { Runtime } from 'webextension-polyfill';

/** Who may send a message: the extension's own pages alone, or its scripts inside web pages as well. */
export type Audience = 'extension' | 'content';

export interface Route<Request, Reply> {
  audience: Audience;
  /** Never called with this type: it only tells `send` what the request looks like. */
  request?: Request;
  answer(request: unknown, sender: Runtime.MessageSender, id: string): Promise<Reply>;
}

export type Envelope<Reply> =
  { reply: Reply } | { error: { message: string; code?: string; details?: string[] } };

/**
 * One kind of message: who may send it, the shape that it is checked against, and its handler.
 * A message may arrive twice. A handler that is not safe to repeat tells the second time by its `id`.
 */
export function route<Schema extends v.GenericSchema, Reply>(
  audience: Audience,
  schema: Schema,
  handle: (
    request: v.InferOutput<Schema>,
    sender: Runtime.MessageSender,
    id: string,
  ) => Reply | Promise<Reply>,
): Route<v.InferInput<Schema>, Reply> {
  return { audience, answer: async (request, sender, id) => handle(v.parse(schema, request), sender, id) };
}
