import type { WebDocument } from '../../core/document/document.ts';
import { classify } from '../../core/model/classify.ts';
import type { Evidence } from '../../core/model/evidence.ts';
import type { Palette } from '../../core/model/palette.ts';
import type { Verdict } from '../../core/model/verdict.ts';
import { jsonLine } from '../terminal/text.ts';

export interface StyleFlags {
  json?: boolean;
  explain?: boolean;
}

export interface Finding {
  id: unknown;
  document: WebDocument;
  verdict: Verdict;
  evidence?: Evidence[];
}

/** How findings are written. */
export interface Style {
  heading: string;
  found(finding: Finding): string;
  failed(id: unknown, message: string): string;
}

/** What one input, or one batch of lines, adds to standard output and to standard error. */
export interface Answer {
  output: string;
  problems: string[];
}

/** Classifies and writes. Each thread has one of its own. */
export interface Reporter {
  heading: string;
  report(id: unknown, document: WebDocument): Answer;
  fail(id: unknown, message: string): Answer;
}

const rounded = (value: number): number => Math.round(value * 1e6) / 1e6;

const JSON_STYLE: Style = {
  heading: '',
  found: ({ id = null, verdict: { genres, sure, fits, blocked }, evidence }) =>
    jsonLine({
      id,
      genres: genres.map(({ id, p }) => ({ id, p: rounded(p) })),
      sure,
      fits,
      blocked,
      evidence: evidence?.map((term) => ({ ...term, weight: rounded(term.weight) })),
    }),
  // A failure keeps its line, so that output and input can be joined by position.
  failed: (id = null, error) => jsonLine({ id, error }),
};

/** Loads only what the flags need. */
export async function createReporter(palette: Palette, flags: StyleFlags): Promise<Reporter> {
  const style = flags.json ? JSON_STYLE : (await import('./table-style.ts')).tableStyle(palette);
  const explain = flags.explain
    ? (await import('../../core/model/explain-verdict.ts')).explainVerdict
    : undefined;
  return {
    heading: style.heading,
    report(id, document): Answer {
      const verdict = classify(palette, document);
      const evidence = explain?.(palette, document, verdict);
      return { output: style.found({ id, document, verdict, evidence }), problems: [] };
    },
    fail: (id, message) => ({ output: style.failed(id, message), problems: [message] }),
  };
}
