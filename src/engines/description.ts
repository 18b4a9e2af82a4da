/** A place in the page: beside or inside the first element that `at` selects. */
export interface SlotRule {
  at: string;
  position: InsertPosition;
}

export interface TagRule extends SlotRule {
  /** For a slot before a short line: the tag takes no room, and lies at that line's far end. */
  corner?: boolean;
}

/** A link that leads through the engine to the result. */
export interface WrapperRule {
  /** `/path` on the engine's own sites, or `https://host/path`; `*` stands for any text. */
  link: string;
  /** Names that may hold the target, in the query or as a `name=value` step of the path. */
  parameters: string[];
  /** Set when the target is base64url after this prefix. */
  base64After?: string;
}

/** All that is known of one search engine. It is plain data, and most of its strings are CSS selectors. */
export interface EngineDescription {
  id: string;
  name: string;
  /** Origins, such as `https://www.bing.com` or `https://*.search.yahoo.com`. */
  sites: string[];
  /** The paths of result pages, with their query; `*` stands for any text. */
  paths: string[];
  /** The parameter, and the form field, that holds the query. */
  queryParameter: string;
  /** For each parameter that picks a vertical, its values on web results. Absent or empty means web too. */
  webOnly?: Record<string, string[]>;
  /** Whole addresses that are no web results although they fit the above; `*` stands for any text. */
  except?: string[];
  /** The results' titles, each in or around its link. The first selector that finds any is used. */
  titles: string[];
  /** Blocks that hold no organic result. */
  skip?: string;
  /** A result's box: the outermost match around no other title. With no match, the structure decides. */
  container?: string;
  /** Tried in order within the box. With no match, its longest text is the snippet. */
  snippet?: string[];
  shownAddress?: string;
  siteName?: string;
  /** Controls within a title or snippet, such as "Read more". */
  noise?: string;
  wrappers?: WrapperRule[];
  /** The attribute that ties a result to a record in the page's scripts, for links that cannot be decoded. */
  recordAttribute?: string;
  /** Tried in order within the box. With no match, the tag follows the title's link. */
  tag?: TagRule[];
  /** Tried in order. With no match, the bar stands before the first result. */
  bar?: SlotRule[];
  /** The column of results, with which the bar lines up, `inset` pixels inside its edges. */
  column?: { at: string; inset?: number };
  /** The engine's own notice that it found nothing. */
  empty?: string;
  /** The link to the next page. */
  next?: string;
  /** The engine's tabs as relative addresses, to which the query is added. */
  tabs?: { forums?: string; news?: string; videos?: string };
}

const inKeyOrder = (_: string, value: unknown): unknown =>
  value?.constructor === Object ? Object.entries(value).sort() : value;

/** Storage hands a description back with its keys in another order. */
export const isSameDescription = (a: EngineDescription, b: EngineDescription): boolean =>
  JSON.stringify(a, inKeyOrder) === JSON.stringify(b, inKeyOrder);
