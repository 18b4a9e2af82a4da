import type { Extension } from './browser.ts';

export interface WorkerSession {
  send(method: string): Promise<Record<string, number>>;
  detach(): Promise<void>;
}

/** The DevTools protocol for the running service worker, which Playwright does not offer. */
export async function attachToWorker({ context }: Extension): Promise<WorkerSession> {
  const session = await context.browser()?.newBrowserCDPSession();
  if (!session) throw new Error('The browser is closed');
  const { targetInfos } = await session.send('Target.getTargets', { filter: [{ type: 'service_worker' }] });
  const { sessionId } = await session.send('Target.attachToTarget', { targetId: targetInfos[0].targetId });
  let lastId = 0;
  return {
    send: (method) =>
      new Promise((resolve, reject) => {
        const id = ++lastId;
        session.on('Target.receivedMessageFromTarget', ({ message }) => {
          const answer = JSON.parse(message);
          if (answer.id === id) resolve(answer.result);
        });
        session
          .send('Target.sendMessageToTarget', { sessionId, message: JSON.stringify({ id, method }) })
          .catch(reject);
      }),
    // A second call finds nothing to detach from.
    detach: () =>
      session.send('Target.detachFromTarget', { sessionId }).then(
        () => {},
        () => {},
      ),
  };
}
