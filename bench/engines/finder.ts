import { INSTALL_ENGINES } from '../../src/engines/install.ts';
import { resultPageAmong } from '../../src/engines/page.ts';

/** Runs in a browser: the milliseconds of each of `runs` scans of one page. */
export function timeScans(html: string, url: string, runs: number): number[] {
  const page = resultPageAmong(INSTALL_ENGINES, new DOMParser().parseFromString(html, 'text/html'), url);
  return Array.from({ length: runs }, () => {
    const start = performance.now();
    page?.results();
    return performance.now() - start;
  });
}
