import { Readable } from 'node:stream';
import { setTimeout as delay } from 'node:timers/promises';
import { afterAll, expect, test } from 'vitest';
import { endless, redirect } from '../reader/answers.ts';
import { forgetPages, labelsFromReading } from '../reader/extension-page.ts';
import { APP_SHELL, CHALLENGE_PAGE, CONSENT_PAGE, forumPage } from '../reader/pages.ts';
import { type Answer, launch } from '../support/browser.ts';

const answers = new Map<string, Answer | (() => Answer)>();
const extension = await launch({
  grant: ['https://*/*'],
  route(url) {
    const answer = answers.get(url) ?? { body: forumPage() };
    return typeof answer === 'function' ? answer() : answer;
  },
});
const options = await extension.openOptions();
await options.evaluate(() => chrome.storage.local.set({ readResultPages: true }));
afterAll(extension.close);

const read = (...urls: string[]) => labelsFromReading(options, urls);
const requestsTo = (part: string) => extension.requests.filter(({ url }) => url.includes(part));

/** Serves each answer on a host of its own and reads them all. */
function readAnswers(name: string, served: Answer[]) {
  const urls = served.map((_, index) => `https://${name}${index}.example/`);
  for (const [index, url] of urls.entries()) answers.set(url, served[index]);
  return read(...urls);
}

test('a fetch sends and stores no cookie, names no referrer and opens no password dialog', async () => {
  await extension.context.addCookies([{ name: 'session', value: 'mine', url: 'https://quiet0.example/' }]);
  const labels = await readAnswers('quiet', [
    { headers: { 'set-cookie': 'tracker=1; Secure; SameSite=None; Max-Age=999' }, body: forumPage() },
    { status: 401, headers: { 'www-authenticate': 'Basic realm="staff"' }, body: forumPage() },
  ]);
  expect(labels).toMatchObject([{ source: 'page' }, null]);
  const sent = requestsTo('//quiet').flatMap(({ headers }) => Object.keys(headers));
  expect(sent.filter((name) => /^(cookie|referer|origin|authorization)$/.test(name))).toEqual([]);
  expect((await extension.context.cookies()).map(({ name }) => name)).toEqual(['session']);
});

test('an action is not fetched, directly or by redirect, while an article about one is', async () => {
  const actions = ['logout', 'unsubscribe?token=x', 'confirm?id=4', 'a?reset_token=x'].map(
    (path) => `https://acts.example/${path}`,
  );
  await read(...actions, 'https://acts.example/how-to-reset-a-router');
  await readAnswers('short', actions.map(redirect));
  expect(requestsTo('//acts').map(({ url }) => url)).toEqual(['https://acts.example/how-to-reset-a-router']);
});

test('nothing local is fetched, directly or by redirect', async () => {
  // The test's own server stands behind each of these names.
  const hosts = ['127.0.0.1', 'localhost', 'a.localhost', 'printer.local', 'nas', 'name.private.test'];
  const urls = hosts.flatMap((host) => [`http://${host}/inside`, `https://${host}/inside`]);
  const [control, ...labels] = await read('https://outside.example/', ...urls);
  labels.push(...(await readAnswers('bounce', urls.map(redirect))));
  expect(control).toMatchObject({ source: 'page' });
  expect(labels.filter(Boolean)).toEqual([]);
  expect(requestsTo('/inside')).toEqual([]);
});

test('an http link is read at its https twin, and an ordinary redirect is followed', async () => {
  answers.set('https://old.example/', redirect('https://new.example/thread'));
  expect(await read('http://old.example/')).toMatchObject([{ source: 'page' }]);
  expect(requestsTo('//old').map(({ url }) => url)).toEqual(['https://old.example/']);
});

test('a busy host is left alone for as long as it asks, even by a new worker', async () => {
  const busy = (seconds: number) => ({
    status: 429,
    headers: { 'retry-after': `${seconds}` },
    body: forumPage(),
  });
  answers.set('https://brief.example/', () =>
    requestsTo('//brief').length === 1 ? busy(1) : { body: forumPage() },
  );
  answers.set('https://long.example/', busy(3600));
  expect(await read('https://brief.example/', 'https://long.example/')).toMatchObject([
    { source: 'page' },
    null,
  ]);
  const [refused, retried] = requestsTo('//brief');
  expect(retried.time - refused.time).toBeGreaterThanOrEqual(1000);

  await extension.stopWorker();
  expect(await read('https://long.example/other', 'https://calm.example/')).toMatchObject([
    null,
    { source: 'page' },
  ]);
  expect(requestsTo('//long')).toHaveLength(1);
});

test('streams, drips, huge pages, attachments and redirect loops all come to an end', async () => {
  const bodies = [
    endless('sound'),
    endless('<', 1000),
    endless(forumPage().repeat(10)),
    endless('data'),
    endless('%PDF'),
  ];
  const labels = await readAnswers('endless', [
    { headers: { 'content-type': 'audio/mpeg' }, body: bodies[0] },
    { body: bodies[1] },
    { body: bodies[2] },
    { headers: { 'content-disposition': 'attachment' }, body: bodies[3] },
    { headers: { 'content-type': 'application/pdf' }, body: bodies[4] },
    redirect('https://endless5.example/'),
  ]);
  expect(labels.map((label) => label?.source)).toEqual([
    'snippet',
    undefined,
    'page',
    'snippet',
    'snippet',
    undefined,
  ]);
  expect(labels[0]?.genres[0].id).toBe('media');
  await expect.poll(() => bodies.filter(({ destroyed }) => !destroyed)).toEqual([]);
});

test('a wall gives no label and is not cached', async () => {
  const walls = [
    { status: 403, body: CHALLENGE_PAGE },
    ...[CHALLENGE_PAGE, CONSENT_PAGE, APP_SHELL].map((body) => ({ body })),
    redirect('https://accounts.example/login?next=/'),
  ];
  expect(await readAnswers('wall', walls)).toEqual(walls.map(() => null));
  expect(
    await readAnswers(
      'wall',
      walls.map(() => ({ body: forumPage() })),
    ),
  ).toMatchObject(walls.map(() => ({ source: 'page' })));
});

test('a page in any encoding is read like its UTF-8 twin', async () => {
  const headers = { 'content-type': 'text/html' };
  const [german, chinese] = ['Kürbis für Anfänger: Größe wählen', '论坛 回复'];
  const unmarked = Buffer.from(forumPage('', german));
  const split = unmarked.indexOf('ü') + 1;
  async function* inTwoChunks() {
    yield unmarked.subarray(0, split);
    yield await delay(50, unmarked.subarray(split));
  }
  const declared = (charset: string, title: string) =>
    forumPage('', title).replace('<head>', `<head><meta charset="${charset}">`);
  const labelOf = async (body: Answer['body']) => {
    answers.set('https://encoded.example/', { headers, body });
    const [label] = await read('https://encoded.example/');
    await forgetPages(options);
    return label;
  };
  const latin = await labelOf(Buffer.from(declared('ISO-8859-1', german), 'latin1'));
  expect(latin).toEqual(await labelOf(declared('utf-8', german)));
  const gbk = await labelOf(Buffer.from(declared('gbk', '\xc2\xdb\xcc\xb3 \xbb\xd8\xb8\xb4'), 'latin1'));
  expect(gbk).toEqual(await labelOf(declared('utf-8', chinese)));
  expect(gbk).not.toEqual(latin);
  expect(await labelOf(Readable.from(inTwoChunks()))).toEqual(await labelOf(unmarked));
});

test('a correction outranks the cache', async () => {
  const url = 'https://corrected.example/thread';
  expect((await read(url))[0]?.genres[0].id).toBe('discussion');
  const request = {
    palette: 'default',
    document: { address: { kind: 'exact', url } },
    genre: 'shop',
    scope: 'page',
  };
  await options.evaluate((request) => chrome.runtime.sendMessage({ name: 'teach', request }), request);
  const [label] = await read(url);
  expect([label?.source, label?.genres[0].id]).toEqual(['user', 'shop']);
  expect(requestsTo('//corrected')).toHaveLength(1);
});
