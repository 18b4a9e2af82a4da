import { KeyIndex } from '../key-index.ts';

/** How often each term occurs in each genre, and in how many of its documents. A term's row is its place in `terms`. */
export class TermCounts {
  readonly genreCount: number;
  /** How many documents each genre has. */
  readonly documents: number[];
  private readonly occurrences: number[];
  private readonly rows = new KeyIndex();
  readonly terms: readonly number[] = this.rows.keys;
  /** For each term: the last document that held it, then occurrences and documents for each genre. */
  private cells = new Int32Array(1024);
  private readonly stride: number;
  private documentNumber = 0;

  constructor(genreCount: number) {
    this.genreCount = genreCount;
    this.documents = new Array(genreCount).fill(0);
    this.occurrences = new Array(genreCount).fill(0);
    this.stride = 1 + 2 * genreCount;
  }

  addDocument(genre: number, terms: ArrayLike<number>): void {
    this.documents[genre]++;
    this.occurrences[genre] += terms.length;
    this.documentNumber++;
    this.reserve(this.terms.length + terms.length);
    const { cells, stride, documentNumber } = this;
    for (let i = 0; i < terms.length; i++) {
      const start = this.rows.add(terms[i]) * stride;
      cells[start + 1 + 2 * genre]++;
      if (cells[start] !== documentNumber) cells[start + 2 + 2 * genre]++;
      cells[start] = documentNumber;
    }
  }

  /** A term's row, or -1. */
  rowOf(term: number): number {
    return this.rows.find(term);
  }

  frequency(row: number, genre: number): number {
    return this.cells[row * this.stride + 1 + 2 * genre];
  }

  documentsWith(row: number, genre: number): number {
    return this.cells[row * this.stride + 2 + 2 * genre];
  }

  /** The share of a genre's documents that hold the term. */
  spread(row: number, genre: number): number {
    return this.documentsWith(row, genre) / this.documents[genre];
  }

  /** P(w|C) */
  probabilityIn(row: number, genre: number): number {
    return this.frequency(row, genre) / (this.occurrences[genre] || 1);
  }

  /** P(w) */
  probability(row: number): number {
    let frequency = 0;
    let occurrences = 0;
    for (let genre = 0; genre < this.genreCount; genre++) {
      frequency += this.frequency(row, genre);
      occurrences += this.occurrences[genre];
    }
    return frequency / occurrences;
  }

  private reserve(rows: number): void {
    if (rows * this.stride <= this.cells.length) return;
    const grown = new Int32Array(2 * rows * this.stride);
    grown.set(this.cells);
    this.cells = grown;
  }
}
