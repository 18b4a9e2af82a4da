import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import type { Plugin } from 'vite';

const PACKAGE_FOLDER = /^[^\0].*\/node_modules\/(@[^/]+\/)?[^/]+/;

/** Workers and content scripts are builds of their own within one run, so what they bundle is gathered here. */
const bundledPackages = new Set<string>();

export function gatherPackages(): Plugin {
  return {
    name: 'genrelens:gather-packages',
    renderChunk(_, { moduleIds }): void {
      for (const id of moduleIds) {
        const folder = id.match(PACKAGE_FOLDER)?.[0];
        if (folder) bundledPackages.add(folder);
      }
    },
  };
}

function notice(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|notice|copying)/i.test(file))
    .sort()
    .map((file) => readFileSync(`${folder}/${file}`, 'utf8').trim());
  return [`## ${name} ${version} (${license})`, ...texts].join('\n\n');
}

/** Writes the licence of every package that went into the output, beside our own and the credits for the data. */
export function notices(): Plugin {
  return {
    ...gatherPackages(),
    name: 'genrelens:notices',
    writeBundle: {
      order: 'post',
      handler({ dir }): void {
        const sections = [...new Set([...bundledPackages].map(notice))].sort();
        writeFileSync(`${dir}/THIRD-PARTY.md`, `# Bundled packages\n\n${sections.join('\n\n')}\n`);
        copyFileSync('LICENSE', `${dir}/LICENSE`);
        copyFileSync('docs/credits.md', `${dir}/CREDITS.md`);
      },
    },
  };
}
