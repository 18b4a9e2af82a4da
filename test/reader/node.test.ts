import { gzipSync } from 'node:zlib';
import { afterAll, beforeEach, expect, test } from 'vitest';
import { PAGE_LIMIT } from '../../src/core/document/page-terms.ts';
import { readPage } from '../../src/reader/node.ts';
import { type Answer, serveWeb } from '../support/server.ts';
import { endless, redirect } from './answers.ts';

const answers = new Map<string, Answer>();
const web = await serveWeb((url) => answers.get(new URL(url).pathname));
const resolve = async () => [{ address: '127.0.0.1', family: 4 }];
const site = `http://site.example:${web.port}`;
const paths = () => web.requests.map(({ url }) => new URL(url).pathname);

function readTyped(answer: Answer) {
  answers.set('/start', answer);
  return readPage(`${site}/start`, { typed: true, resolve });
}

answers.set('/page', { body: '<p>Kürbis' });
answers.set('/login', { body: '<p>Sign in' });
beforeEach(() => void web.requests.splice(0));
afterAll(web.close);

test('a typed address may be local and http, and redirects within its host carry no cookie or referrer', async () => {
  const reading = await readTyped({ status: 301, headers: { location: '/page', 'set-cookie': 'id=1' } });
  expect(reading).toEqual({ kind: 'page', html: '<p>Kürbis' });
  expect(Object.keys(web.requests[1].headers).filter((name) => /cookie|referer/.test(name))).toEqual([]);
});

test.each([site, `http://127.0.0.1:${web.port}`, `http://localhost:${web.port}`])(
  '%s is not contacted unless it was typed',
  async (origin) => {
    expect(await readPage(`${origin}/page`, { resolve })).toMatchObject({ failure: 'refused' });
    expect(paths()).toEqual([]);
  },
);

test.each([
  `http://other.example:${web.port}/page`,
  `http://site.example:${web.localPort}/page`,
  `http://127.0.0.1:${web.port}/page`,
  '/unsubscribe?token=x',
  'data:text/html,page',
])('a redirect to %s is not followed', async (target) => {
  expect(await readTyped(redirect(target))).toMatchObject({ failure: 'refused' });
  expect(paths()).toEqual(['/start']);
});

test.each<[string, Answer, string]>([
  ['404', { status: 404 }, 'dead'],
  ['410', { status: 410 }, 'dead'],
  ['401', { status: 401, headers: { 'www-authenticate': 'Basic' } }, 'blocked'],
  ['403', { status: 403 }, 'blocked'],
  ['a redirect to sign in', redirect('/login'), 'blocked'],
  ['500', { status: 500 }, 'unreachable'],
  ['a redirect loop', redirect('/start'), 'unreachable'],
  ['a redirect to no address', redirect('http://'), 'unreachable'],
  ['damaged compression', { headers: { 'content-encoding': 'gzip' }, body: 'plain' }, 'unreachable'],
])('%s is told apart', async (_, answer, failure) => {
  expect(await readTyped(answer)).toMatchObject({ failure });
});

test('a stream or a file is not downloaded', async () => {
  const body = endless('sound');
  expect(await readTyped({ headers: { 'content-type': 'Audio/MPEG; rate=1' }, body })).toEqual({
    kind: 'file',
    type: 'audio/mpeg',
  });
  await expect.poll(() => body.destroyed).toBe(true);
});

test('an endless page, or one that unpacks to a huge one, is cut at the limit', async () => {
  const cut = { kind: 'page', html: 'a'.repeat(PAGE_LIMIT) };
  const body = endless('a'.repeat(70_000));
  expect(await readTyped({ body })).toEqual(cut);
  await expect.poll(() => body.destroyed).toBe(true);
  const packed = gzipSync('a'.repeat(10 * PAGE_LIMIT));
  expect(await readTyped({ headers: { 'content-encoding': 'gzip' }, body: packed })).toEqual(cut);
});

test('a certificate that nobody vouches for ends the request', async () => {
  const reading = await readPage(`https://site.example:${web.port}/page`, { typed: true, resolve });
  expect(reading).toMatchObject({ failure: 'unreachable', cause: expect.stringContaining('certificate') });
});
