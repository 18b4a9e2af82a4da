export interface EvidenceToShow {
  /** A genre's core vocabulary, as `WordReader.term` gives it. */
  terms: number[];
  genre: string;
  colour: string;
  /** The name that the inserted style sheet paints. */
  highlight: string;
}

declare global {
  /** Left by `injected/evidence.js` in the extension's own world of a page, which the page cannot see. */
  var evidenceOverlay: { show(evidence: EvidenceToShow): void; hide(): void } | undefined;
}
