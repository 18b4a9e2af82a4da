/** What services call each part of a bookmark, as a JSON key or a CSV column, best first. */
export const FIELD_NAMES = {
  url: ['url', 'uri', 'href', 'link', 'address', 'adresse', 'givenurl'],
  title: ['title', 'name', 'titel', 'resolvedtitle', 'giventitle', 'description'],
  folder: ['folder', 'folders', 'folderpath', 'ordner', 'collection', 'category'],
  added: ['dateadded', 'timeadded', 'adddate', 'added', 'created', 'createdat', 'time', 'timestamp', 'date'],
  tags: ['tags', 'tagnames', 'labels'],
  note: ['note', 'notes', 'extended', 'description', 'excerpt'],
};

export type Field = keyof typeof FIELD_NAMES;

/** Joins the names of nested folders in one cell. A bare slash belongs to a name, as in "CI/CD". */
export const PATH_SEPARATOR = ' / ';
