import PQueue from 'p-queue';
import { documentOf, type LabelledBookmark } from '../../core/bookmarks/tree.ts';
import { groupBy } from '../../core/group-by.ts';
import { classify } from '../../core/model/classify.ts';
import type { Palette } from '../../core/model/palette.ts';
import { readPage } from '../../reader/node.ts';
import { withReading } from '../../reader/reading.ts';
import { remark } from '../terminal/output.ts';
import { clearProgress, showProgress } from '../terminal/progress.ts';

/** Enough for the reader to find other hosts while one is slow. */
const PAGES_AHEAD = 64;

/** Reads each address once and labels its bookmarks anew. One that cannot be read keeps its label. */
export async function readPages(palette: Palette, bookmarks: LabelledBookmark[]): Promise<void> {
  const byUrl = groupBy(bookmarks, ({ url }) => url);
  let done = 0;
  const jobs = [...byUrl].map(([url, copies]) => async (): Promise<void> => {
    const reading = await readPage(url);
    showProgress(`Read ${++done} of ${byUrl.size} pages`);
    if (reading.kind === 'failed') return remark(`${url} (${reading.failure}): ${reading.cause}.`);
    const verdict = classify(palette, withReading(documentOf(copies[0]), reading));
    if (verdict.blocked) return remark(`${url} (blocked): it answers with an error page or a wall.`);
    for (const bookmark of copies) bookmark.verdict = verdict;
  });
  await new PQueue({ concurrency: PAGES_AHEAD }).addAll(jobs);
  clearProgress();
}
