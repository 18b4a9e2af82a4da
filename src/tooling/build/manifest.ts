import type { ManifestV3Export } from '@crxjs/vite-plugin';
import manifest from '../../../manifest.json' with { type: 'json' };
import { INSTALL_ORIGINS, INSTALL_PAGES } from '../../engines/install.ts';

export type Target = 'chromium' | 'firefox';

export const GECKO_ID = 'genrelens@genrelens';

const OLDEST = { chrome: '128', firefox: '140' };

export const OLDEST_BROWSERS: string[] = Object.entries(OLDEST).map(([name, version]) => name + version);

type Manifest = Exclude<Awaited<ManifestV3Export>, CallableFunction>;

export const CONTENT_SCRIPT = 'src/content/results/main.ts';

/** Completes manifest.json with the hosts that the engine descriptions name, for one browser. */
export function manifestFor(target: Target): Manifest {
  const { key, ...shared } = {
    ...manifest,
    host_permissions: INSTALL_ORIGINS,
    content_scripts: [{ js: [CONTENT_SCRIPT], matches: INSTALL_PAGES, run_at: 'document_start' }],
  };
  if (target === 'chromium') return { ...shared, key, minimum_chrome_version: OLDEST.chrome } as Manifest;
  return {
    ...shared,
    background: { scripts: [manifest.background.service_worker] },
    browser_specific_settings: {
      gecko: {
        id: GECKO_ID,
        strict_min_version: `${OLDEST.firefox}.0`,
        data_collection_permissions: { required: ['none'] },
      },
      gecko_android: { strict_min_version: '142.0' },
    },
  } as Manifest;
}
