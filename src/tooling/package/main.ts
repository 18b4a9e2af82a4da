import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import project from '../../../package.json' with { type: 'json' };
import { sourceArchive, storeArchive } from './archives.ts';

const FOLDER = 'dist/packages';
const archives = {
  chrome: storeArchive('chromium'),
  firefox: storeArchive('firefox'),
  source: sourceArchive(),
};

mkdirSync(FOLDER, { recursive: true });
for (const [kind, bytes] of Object.entries(archives)) {
  const path = `${FOLDER}/${project.name}-${project.version}-${kind}.zip`;
  writeFileSync(path, bytes);
  console.log(`${createHash('sha256').update(bytes).digest('hex')}  ${path}`);
}
