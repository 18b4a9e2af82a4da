import type { WebDocument } from '../document/document.ts';
import { type Evidence, explain } from './evidence.ts';
import type { Palette } from './palette.ts';
import type { Verdict } from './verdict.ts';

/** The evidence that a verdict rests on, which for a blocked page leaves out the wall's own words. */
export function explainVerdict(
  palette: Palette,
  document: WebDocument,
  { genres, blocked }: Verdict,
  genre: string = genres[0].id,
): Evidence[] {
  return explain(palette, blocked ? { ...document, html: undefined, text: undefined } : document, genre);
}
