import { FIELD_NAMES, type Field, PATH_SEPARATOR } from './field-names.ts';
import { ROOT } from './tree.ts';
import { damagedFile, type TreeBuilder } from './tree-builder.ts';

type Node = Record<string, unknown>;

const isNode = (value: unknown): value is Node => typeof value === 'object' && value !== null;
const isFolder = ({ children, type }: Node): boolean =>
  Array.isArray(children) || type === 'folder' || type === 'text/x-moz-place-container';
const textOf = (value: unknown): string =>
  typeof value === 'string' || typeof value === 'number' ? String(value) : '';
const listOf = (value: unknown, separator: string): string[] =>
  Array.isArray(value) ? value.map(textOf) : textOf(value).split(separator);

function addNodes(nodes: unknown, parent: number, tree: TreeBuilder): void {
  for (const node of isNode(nodes) ? Object.values(nodes) : []) {
    // Older Firefox backups repeat each tagged bookmark in a folder for its tag.
    if (!isNode(node) || node.root === 'tagsFolder') continue;
    const values = new Map(
      Object.entries(node).map(([key, value]) => [key.toLowerCase().replaceAll('_', ''), value]),
    );
    const read = (field: Field): unknown => FIELD_NAMES[field].map((name) => values.get(name)).find(Boolean);
    if (isFolder(node)) {
      addNodes(node.children, tree.addFolder(parent, textOf(read('title'))), tree);
    } else if (FIELD_NAMES.url.some((name) => values.has(name))) {
      tree.addBookmark(tree.folderAt(listOf(read('folder'), PATH_SEPARATOR), parent), {
        url: textOf(read('url')),
        title: textOf(read('title')),
        added: textOf(read('added')),
        // Pinboard, known by its `extended` notes, puts spaces between tags.
        tags: listOf(read('tags'), values.has('extended') ? ' ' : ','),
        note: textOf(read('note')),
      });
    }
  }
}

/** Chrome keeps its roots under a key, Firefox in a nameless folder, and services write a list. */
function topNodes(file: Node): unknown {
  const top = Array.isArray(file) && file.length === 1 && isNode(file[0]) ? file[0] : file;
  if (isFolder(top)) return top.title || top.name ? [top] : top.children;
  return Array.isArray(file)
    ? file
    : (file.roots ?? file.bookmarks ?? file.items ?? file.results ?? file.list);
}

/** Reads the JSON of Chrome, Firefox, Pinboard, Delicious and their like, and our own. */
export function readJson(json: string, tree: TreeBuilder): void {
  let file: Node;
  try {
    file = JSON.parse(json);
  } catch {
    throw damagedFile();
  }
  addNodes(topNodes(file), ROOT, tree);
}
