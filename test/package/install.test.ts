import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import project from '../../package.json' with { type: 'json' };
import { SAMPLE_RESULTS } from '../../src/shipped/sample-results.ts';
import { SOURCES } from '../../src/tooling/package/archives.ts';
import { discussion } from '../browser/results/site.ts';

const folder = mkdtempSync(join(tmpdir(), 'genrelens-install-'));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

// What `npm test` tells its scripts would lead a nested npm back to this checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_config_(local_)?prefix|NODE_ENV|(WAYLAND_)?DISPLAY)$/.test(name),
  ),
);

const run = (cwd: string, command: string, args: string[], input = '') =>
  execFileSync(command, args, { cwd, env, input, encoding: 'utf8', stdio: 'pipe' });

function copyOf(name: string, paths: string[]): string {
  for (const path of paths) cpSync(path, join(folder, name, path), { recursive: true });
  return join(folder, name);
}

function tarball(): string {
  const copy = copyOf('built', ['dist', ...SOURCES]);
  // The copy is built already.
  run(copy, 'npm', ['pkg', 'delete', 'scripts.prepare']);
  return join(copy, run(copy, 'npm', ['pack', '--silent']).trim());
}

function gitUrl(): string {
  const copy = copyOf('repository', ['.gitignore', ...SOURCES]);
  const author = ['-c', 'user.name=test', '-c', 'user.email=test@example.org', '-c', 'commit.gpgsign=false'];
  for (const args of [['init'], ['add', '.'], [...author, 'commit', '-m', 'Test']]) run(copy, 'git', args);
  return `git+file://${copy}`;
}

describe.each([
  ['npm pack', tarball],
  ['a git URL', gitUrl],
])('installed from %s', (name, source) => {
  const home = join(folder, `from ${name}`);
  const genrelens = (args: string[], input?: string) => run(home, 'node_modules/.bin/genrelens', args, input);

  beforeAll(() => {
    mkdirSync(home);
    writeFileSync(join(home, 'package.json'), '{"type": "module"}');
    run(home, 'npm', ['install', '--prefer-offline', '--no-audit', source()]);
  }, 900_000);

  test('the package holds the model, both extensions and the notices, and brings no other package', () => {
    expect(readdirSync(join(home, 'node_modules/genrelens'), { recursive: true })).toEqual(
      expect.arrayContaining([
        'public/model/default.genrelens',
        'dist/chromium/manifest.json',
        'dist/firefox/manifest.json',
        'dist/node/THIRD-PARTY.md',
        'docs/credits.md',
      ]),
    );
    expect(readdirSync(join(home, 'node_modules')).filter((entry) => entry[0] !== '.')).toEqual([
      'genrelens',
    ]);
  });

  test('the command classifies', () => {
    expect(genrelens(['--version']).trim()).toBe(project.version);
    const answer = genrelens(['classify', '--json'], JSON.stringify({ id: 1, ...discussion() }));
    expect(JSON.parse(answer).genres[0].id).toBe('discussion');
  });

  test('the library passes a strict type check, and classifies', () => {
    const program = `import { classify, loadPalette } from 'genrelens';
      const verdict = classify(await loadPalette(), ${JSON.stringify(discussion())});
      // @ts-expect-error: the types are real ones
      verdict.missing;
      console.log(verdict.genres[0].id);`;
    writeFileSync(join(home, 'use.ts'), program);
    run(home, resolve('node_modules/.bin/tsc'), ['--strict', '--module', 'nodenext', 'use.ts']);
    expect(run(home, 'node', ['use.js'])).toBe('discussion\n');
  });

  // Other systems always have a display.
  test.runIf(process.platform === 'linux')('with no display, `open` tags the sample page', () => {
    const lines = genrelens(['open']).split('\n');
    const tags = SAMPLE_RESULTS.map(({ title }) => lines.find((line) => line.endsWith(title)));
    expect(tags).toEqual(SAMPLE_RESULTS.map(() => expect.stringMatching(/^Genre/)));
    expect(tags[0]).toContain('Discussion');
    expect(existsSync(join(home, 'genrelens-sample.png'))).toBe(true);
  });
});
