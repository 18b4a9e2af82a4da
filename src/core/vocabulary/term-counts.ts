/** How often each term occurs in each genre, and in how many of its documents. */
export class TermCounts {
  readonly genreCount: number;
  readonly terms: number[] = [];
  /** Documents and term occurrences in each genre. */
  readonly documents: number[];
  readonly totals: number[];
  private readonly rows = new Map<number, number>();
  /** For each term and genre: occurrences, then documents. */
  private cells = new Float32Array(1024);
  private readonly lastDocument: number[] = [];
  private documentNumber = 0;

  constructor(genreCount: number) {
    this.genreCount = genreCount;
    this.documents = new Array(genreCount).fill(0);
    this.totals = new Array(genreCount).fill(0);
  }

  addDocument(genre: number, terms: Iterable<number>): void {
    this.documents[genre]++;
    this.documentNumber++;
    for (const term of terms) {
      const row = this.rows.get(term) ?? this.addRow(term);
      const cell = 2 * (row * this.genreCount + genre);
      this.totals[genre]++;
      this.cells[cell]++;
      if (this.lastDocument[row] !== this.documentNumber) this.cells[cell + 1]++;
      this.lastDocument[row] = this.documentNumber;
    }
  }

  frequency(row: number, genre: number): number {
    return this.cells[2 * (row * this.genreCount + genre)];
  }

  /** The share of a genre's documents that hold the term. */
  spread(row: number, genre: number): number {
    return this.cells[2 * (row * this.genreCount + genre) + 1] / this.documents[genre];
  }

  private addRow(term: number): number {
    const row = this.terms.push(term) - 1;
    this.rows.set(term, row);
    if (2 * (row + 1) * this.genreCount > this.cells.length) {
      const grown = new Float32Array(2 * this.cells.length + 2 * this.genreCount);
      grown.set(this.cells);
      this.cells = grown;
    }
    return row;
  }
}
