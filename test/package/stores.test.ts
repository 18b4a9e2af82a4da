import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { afterAll, expect, test } from 'vitest';
import project from '../../package.json' with { type: 'json' };
import { sourceArchive, storeArchive } from '../../src/tooling/package/archives.ts';

const folder = mkdtempSync(join(tmpdir(), 'genrelens-stores-'));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

test.each(['chromium', 'firefox'] as const)(
  'the %s zip holds the model and the notices, and no key',
  (target) => {
    const files = unzipSync(storeArchive(target));
    expect(JSON.parse(strFromU8(files['manifest.json']))).not.toHaveProperty('key');
    expect(Object.keys(files)).toEqual(
      expect.arrayContaining(['model/default.genrelens', 'icons/128.png', 'LICENSE', 'CREDITS.md']),
    );
    const notices = strFromU8(files['THIRD-PARTY.md']);
    for (const name of ['preact', 'htmlparser2', 'lucide', 'idb']) expect(notices).toContain(`## ${name} `);
    expect(notices).toContain('Mozilla Public License');
    expect(notices).not.toContain('## vitest ');
  },
);

test('Mozilla’s linter finds no error in the Firefox zip', () => {
  writeFileSync(join(folder, 'firefox.zip'), storeArchive('firefox'));
  const linter = spawnSync('node_modules/.bin/addons-linter', [join(folder, 'firefox.zip'), '--output=json']);
  const { errors, warnings } = JSON.parse(linter.stdout.toString());
  expect(errors).toEqual([]);
  // Preact can set innerHTML, though nothing of ours asks it to.
  expect(warnings.filter(({ code }) => code !== 'UNSAFE_VAR_ASSIGNMENT')).toEqual([]);
});

test('the source archive rebuilds all three zips byte for byte, in another folder and time zone', () => {
  const copy = join(folder, 'source');
  for (const [name, bytes] of Object.entries(unzipSync(sourceArchive()))) {
    mkdirSync(dirname(join(copy, name)), { recursive: true });
    writeFileSync(join(copy, name), bytes);
  }
  symlinkSync(resolve('node_modules'), join(copy, 'node_modules'));
  const command = 'npm run build:chromium && npm run build:firefox && npx tsx src/tooling/package/main.ts';
  const env = { ...process.env, TZ: 'Asia/Kathmandu', NODE_ENV: undefined };
  const run = spawnSync(command, { cwd: copy, shell: true, env });
  expect(run.status, run.stderr.toString()).toBe(0);

  const here = {
    chrome: storeArchive('chromium'),
    firefox: storeArchive('firefox'),
    source: sourceArchive(),
  };
  for (const [kind, bytes] of Object.entries(here)) {
    const there = readFileSync(join(copy, `dist/packages/genrelens-${project.version}-${kind}.zip`));
    expect(there.equals(bytes), kind).toBe(true);
  }
}, 300_000);
