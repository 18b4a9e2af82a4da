import { hasBody, type WebDocument } from '../document/document.ts';
import type { Features } from '../document/features.ts';
import { scanPage } from '../document/page-terms.ts';
import { snippetFeatures } from '../document/snippet-terms.ts';

/** A document as a learner sees it. */
export interface Sample {
  head: Features;
  body?: Features;
  /** The column that it belongs to, then any that are just as acceptable. */
  labels: number[];
  weight: number;
  document: WebDocument;
}

export function sampleOf(document: WebDocument, labels: number[], weight = 1): Sample {
  if (!hasBody(document)) return { head: snippetFeatures(document), labels, weight, document };
  const { head, body } = scanPage(document);
  return { head: snippetFeatures(head), body, labels, weight, document };
}
