interface Node {
  id: string;
  title?: string;
  url?: string;
}
type Outline = (string | [string | undefined, Outline])[];

/** The part of the bookmarks API that moving needs, on a tree below the folder `top`. */
export class FakeBookmarks {
  moveCount = 0;
  private made = 0;
  private readonly children = new Map<string, Node[]>([['top', []]]);

  add(parentId: string, node: Node, index = Number.POSITIVE_INFINITY): Node {
    this.listOf(parentId).splice(index, 0, node);
    if (!node.url) this.children.set(node.id, []);
    return node;
  }

  parentOf(id: string): string {
    return [...this.children].filter(([, nodes]) => nodes.some((node) => node.id === id))[0][0];
  }

  folderTitleOf(id: string) {
    return [...this.children.values()].flat().find((node) => node.id === this.parentOf(id))?.title;
  }

  outline(folder = 'top'): Outline {
    return this.listOf(folder).map(({ id, url, title }) => (url ? id : [title, this.outline(id)]));
  }

  /** `beforeAnswer` is awaited after each call has taken effect. */
  api(beforeAnswer: () => unknown = () => undefined) {
    const answer = async <Value>(value: Value) => {
      await beforeAnswer();
      return value;
    };
    return {
      getChildren: async (id: string) => answer([...this.listOf(id)]),
      create: async ({ parentId, title }: { parentId: string; title: string }) =>
        answer(this.add(parentId, { id: `made${this.made++}`, title })),
      move: async (id: string, { parentId, index }: { parentId: string; index?: number }) => {
        if ((index ?? 0) > this.listOf(parentId).length) throw new Error('Index out of bounds.');
        this.moveCount++;
        return answer(this.add(parentId, this.take(id), index));
      },
      remove: async (id: string) => {
        if (this.listOf(id).length > 0) throw new Error('The folder is not empty.');
        this.children.delete(id);
        return answer(this.take(id));
      },
    };
  }

  private listOf(id: string): Node[] {
    const nodes = this.children.get(id);
    if (!nodes) throw new Error('No such folder.');
    return nodes;
  }

  private take(id: string): Node {
    const nodes = this.listOf(this.parentOf(id));
    return nodes.splice(
      nodes.findIndex((node) => node.id === id),
      1,
    )[0];
  }
}
