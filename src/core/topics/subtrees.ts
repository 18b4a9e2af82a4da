import { type BookmarkTree, contentsOf, type FolderContents, ROOT } from '../bookmarks/tree.ts';
import type { Random } from '../random.ts';
import { sampleBelow } from './sampling.ts';

/** Lines the bookmarks up so that all those within a folder, at any depth, lie side by side. */
export class Subtrees {
  readonly contents: FolderContents[];
  /** How many bookmarks each folder holds, those of its subfolders included. */
  readonly sizes: number[];
  private readonly starts = [0];
  private readonly line: Int32Array;

  constructor(tree: BookmarkTree) {
    this.contents = contentsOf(tree);
    this.sizes = this.contents.map(({ bookmarks }) => bookmarks.length);
    for (let folder = this.sizes.length - 1; folder > ROOT; folder--)
      this.sizes[tree.folders[folder].parent] += this.sizes[folder];
    this.line = new Int32Array(tree.bookmarks.length);
    this.starts.length = this.sizes.length;
    this.contents.forEach(({ folders, bookmarks }, folder) => {
      this.line.set(bookmarks, this.starts[folder]);
      let next = this.starts[folder] + bookmarks.length;
      for (const child of folders) {
        this.starts[child] = next;
        next += this.sizes[child];
      }
    });
  }

  sampleWithin(folder: number, count: number, random: Random): number[] {
    return sampleBelow(this.sizes[folder], count, random).map((at) => this.line[this.starts[folder] + at]);
  }

  sampleOutside(folder: number, count: number, random: Random): number[] {
    const size = this.sizes[folder];
    return sampleBelow(this.line.length - size, count, random).map(
      (at) => this.line[at < this.starts[folder] ? at : at + size],
    );
  }
}
