import { execFile } from 'node:child_process';
import { chmodSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import which from 'which';
import { TAUGHT, UNSEEN } from '../palettes/food.ts';
import { forumPage } from '../reader/pages.ts';
import { serveWeb } from '../support/server.ts';
import { BINARY, folderWith, fromLines, toLines } from './run.ts';

const blocksIn = (language) =>
  [
    ...readFileSync('docs/cli.md', 'utf8').matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'gms')),
  ].map(([, code]) => code);
const usesParallel = (code) => code.includes('| parallel');

/** Runs a program where the package is installed and the files that the page names exist. */
async function runInProject(program, args) {
  const cwd = folderWith({
    'bin/genrelens': `#!/bin/sh\nexec "${process.execPath}" "${BINARY}" "$@"`,
    'saved-pages/thread.html': forumPage(),
    'examples.jsonl': toLines(TAUGHT),
    'results.jsonl': toLines(UNSEEN),
    'held-out.jsonl': toLines(UNSEEN),
    'crawl.jsonl.gz': gzipSync(toLines(TAUGHT.map((record, id) => ({ id, ...record })))),
    'bookmarks.html':
      '<!DOCTYPE NETSCAPE-Bookmark-file-1><DL><DT><H3>Tea</H3><DL><DT><A HREF="https://tea.example/">Tea</A></DL></DL>',
  });
  chmodSync(join(cwd, 'bin/genrelens'), 0o755);
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(resolve('.'), join(cwd, 'node_modules/genrelens'));
  const env = { ...process.env, PATH: `${cwd}/bin:${process.env.PATH}`, PARALLEL_HOME: cwd };
  return (await promisify(execFile)(program, args, { cwd, env })).stdout;
}

test('the shell examples run, one after the other', async () => {
  const web = await serveWeb(() => ({ body: forumPage() }));
  onTestFinished(web.close);
  const script = blocksIn('sh')
    .filter((code) => !usesParallel(code))
    .join('')
    .replaceAll('https://example.org', `http://127.0.0.1:${web.port}`);
  const output = await runInProject('sh', ['-ec', script]);
  for (const shown of [/^discussion .*\/forum\/kettle$/m, /^Recipe /m, /^Macro-F1/m, /"macroF1"/])
    expect(output).toMatch(shown);
});

test.skipIf(!which.sync('parallel', { nothrow: true }))(
  'the example with GNU parallel keeps the order',
  async () => {
    const script = `${blocksIn('sh').find(usesParallel).replace('50M', '1k')}cat genres.jsonl`;
    expect(fromLines(await runInProject('sh', ['-ec', script])).map(({ id }) => id)).toEqual([
      ...TAUGHT.keys(),
    ]);
  },
);

test.each(blocksIn('js'))('library example %# prints what its comment says', async (code) => {
  const [, promised] = code.match(/; \/\/ (.*)/);
  expect((await runInProject(process.execPath, ['--input-type=module', '-e', code])).split('\n')[0]).toBe(
    promised,
  );
});
