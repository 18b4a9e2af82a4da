import { hasBody, type WebDocument } from '../document/document.ts';
import { scanPage } from '../document/page-terms.ts';
import { snippetFeatures } from '../document/snippet-terms.ts';
import { BLOCKED } from './genres.ts';
import { NONE, type Palette, type Stage } from './palette.ts';
import { softmax, stageScores } from './scores.ts';
import type { Verdict } from './verdict.ts';

function verdictOf({ genres }: Palette, { columns, sureFrom }: Stage, scores: Float64Array): Verdict {
  const shares = softmax(scores);
  const shareOf = (name: string): number =>
    columns.reduce((sum, column, index) => (column === name ? sum + shares[index] : sum), 0);
  const blocked = shareOf(BLOCKED);
  const ranked = genres
    .map(({ id }) => ({ id, p: shareOf(id) / (1 - blocked || 1) }))
    .sort((a, b) => b.p - a.p);
  const fits = ranked[0].p * (1 - blocked) >= shareOf(NONE);
  return {
    genres: ranked,
    sure: fits && ranked[0].p >= sureFrom,
    fits,
    blocked: blocked > ranked[0].p * (1 - blocked) && blocked > shareOf(NONE),
  };
}

/** The snippet stage alone, whatever else the document holds. */
function classifySnippet(palette: Palette, document: WebDocument): Verdict {
  return verdictOf(palette, palette.snippet, stageScores(palette.snippet, snippetFeatures(document)));
}

/** The genres of a search result, a bookmark, a page or a text. */
export function classify(palette: Palette, document: WebDocument): Verdict {
  if (!hasBody(document)) return classifySnippet(palette, document);
  const { head, body } = scanPage(document);
  if (!palette.page) return classifySnippet(palette, head);
  const headFeatures = snippetFeatures(head);
  const scores = stageScores(palette.page, headFeatures, body);
  const { carry } = palette.page;
  stageScores(palette.snippet, headFeatures).forEach((score, column) => {
    scores[column] += carry * score;
  });
  const verdict = verdictOf(palette, palette.page, scores);
  // A wall's own title and text say nothing of the page behind it.
  return verdict.blocked ? { ...classifySnippet(palette, document), blocked: true } : verdict;
}
