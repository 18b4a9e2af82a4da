import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';

const folder = mkdtempSync(join(tmpdir(), 'genrelens-open-'));
afterAll(() => rmSync(folder, { recursive: true }));

const [bin, home, dist] = ['bin', 'home', 'package/dist'].map((name) => join(folder, name));
for (const part of ['node', 'chromium']) cpSync(`dist/${part}`, join(dist, part), { recursive: true });
cpSync('package.json', join(dist, '../package.json'));
mkdirSync(bin);

/** A program in place of a browser or a package manager. */
function script(name: string, body: string): string {
  writeFileSync(join(bin, name), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  return join(bin, name);
}

const RECORD_ARGUMENTS = `printf '%s\\n' "$@" > ${folder}/arguments`;
const recorded = () => readFileSync(join(folder, 'arguments'), 'utf8').trim().split('\n');

const open = (settings: object) =>
  spawnSync(process.execPath, [join(dist, 'node/cli.js'), 'open'], {
    env: { PATH: bin, DISPLAY: ':0', GENRELENS_HOME: home, ...settings },
    encoding: 'utf8',
  });

function loadedManifest() {
  expect(open({ CHROMIUM: script('browser', RECORD_ARGUMENTS) }).status).toBe(0);
  const extension = recorded()[0].replace('--load-extension=', '');
  return JSON.parse(readFileSync(join(extension, 'manifest.json'), 'utf8'));
}

test('the profile and the id last, and a new build gets a version and a worker that are not cached', () => {
  const first = loadedManifest();
  expect(recorded()).toContain(`--user-data-dir=${home}/profile`);
  expect(loadedManifest()).toEqual(first);

  writeFileSync(join(dist, 'chromium/background.js'), `console.log('Another build');`);
  const second = loadedManifest();
  expect(second.key).toBe(JSON.parse(readFileSync('manifest.json', 'utf8')).key);
  expect(second.version).not.toBe(first.version);
  expect(second.background.service_worker).not.toBe(first.background.service_worker);
});

test('a setting that names no program is an error that says so', () => {
  const { status, stderr } = open({ CHROMIUM: '/no/such/browser' });
  expect(status).toBe(1);
  expect(stderr).toContain('CHROMIUM names no program that can be run: /no/such/browser');
});

test('a browser that fails is quoted', () => {
  const { status, stderr } = open({ CHROMIUM: script('broken', 'echo Missing X server >&2; exit 1') });
  expect(status).toBe(1);
  expect(stderr).toContain('Missing X server');
});

test.runIf(process.getuid?.() === 0)('root gets the system’s package when there is no browser', () => {
  script(
    'apt-get',
    `case "$*" in *install*chromium*) /bin/cp ${script('packaged', '')} ${bin}/chromium;; esac`,
  );
  const { status, stdout } = open({});
  expect(status).toBe(0);
  expect(stdout).toContain(`${bin}/chromium`);
});
