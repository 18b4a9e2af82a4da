import { once } from 'node:events';
import http, { type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from 'node:http';
import https from 'node:https';
import net, { type AddressInfo, type Socket } from 'node:net';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { generate } from 'selfsigned';

export interface SeenRequest {
  url: string;
  method: string;
  headers: IncomingHttpHeaders;
  body: string;
  time: number;
}

export interface Answer {
  status?: number;
  headers?: Record<string, string | string[]>;
  body?: string | Uint8Array | Readable;
}

/** Plays the whole web. No answer is a 404, and an answer is HTML unless its headers say otherwise. */
export type Route = (url: string, request: SeenRequest) => Answer | undefined | Promise<Answer | undefined>;

export interface Web {
  /** Where a browser is to send every public host. */
  port: number;
  /** The same server again, for the hosts that a browser is to take for local ones. */
  localPort: number;
  requests: SeenRequest[];
  close(): void;
}

const TLS_HANDSHAKE = 0x16;

/** Serves `route` on loopback, as HTTP and HTTPS on the same ports, and records each request. */
export async function serveWeb(route: Route = () => undefined): Promise<Web> {
  const requests: SeenRequest[] = [];

  async function respond(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const { headers, method = 'GET', socket } = incoming;
    const url = `${'encrypted' in socket ? 'https' : 'http'}://${headers.host}${incoming.url}`;
    const request = { url, method, headers, body: '', time: Date.now() };
    requests.push(request);
    request.body = await text(incoming).catch(() => '');
    const { status = 200, body = '', ...answer } = (await route(url, request)) ?? { status: 404 };
    response.setHeader('content-type', 'text/html; charset=utf-8').writeHead(status, answer.headers);
    if (body instanceof Readable) body.pipe(response.on('close', () => body.destroy()));
    else response.end(body);
  }

  const { cert, private: key } = await generate(undefined, { keyType: 'ec', algorithm: 'sha256' });
  const plain = http.createServer(respond);
  const secure = https.createServer({ cert, key }, respond);
  const sockets = new Set<Socket>();

  function sortByProtocol(socket: Socket): void {
    sockets.add(socket);
    socket.on('close', () => sockets.delete(socket)).on('error', () => socket.destroy());
    socket.once('data', (start: Buffer) => {
      socket.pause().unshift(start);
      (start[0] === TLS_HANDSHAKE ? secure : plain).emit('connection', socket);
      process.nextTick(() => socket.resume());
    });
  }

  const listen = (): net.Server => net.createServer({ noDelay: true }, sortByProtocol).listen(0, '127.0.0.1');
  const listeners = [listen(), listen()];
  await Promise.all(listeners.map((listener) => once(listener, 'listening')));
  const [port, localPort] = listeners.map((listener) => (listener.address() as AddressInfo).port);
  return {
    port,
    localPort,
    requests,
    close(): void {
      for (const listener of listeners) listener.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
