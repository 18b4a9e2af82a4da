import { KeyIndex } from '../key-index.ts';
import { HASH_START, hashEnd, hashOf, hashStep } from './hash.ts';

/** What an element makes of the text inside it. */
export const Role = {
  none: 0,
  silent: 1,
  title: 2,
  script: 3,
  heading: 4,
  link: 5,
  control: 6,
  menu: 7,
  drawing: 8,
  meta: 9,
  field: 10,
} as const;
export type Role = (typeof Role)[keyof typeof Role];

const ELEMENTS_BY_ROLE: [Role, string][] = [
  [
    Role.none,
    'html p div span li ul ol dl dt table tr td th img video audio canvas pre code blockquote time article section main form h4 h5 br hr b strong em i sup figure cite math details link',
  ],
  [Role.silent, 'style textarea iframe noembed'],
  [Role.title, 'title'],
  [Role.script, 'script'],
  [Role.heading, 'h1 h2 h3'],
  [Role.link, 'a'],
  [Role.control, 'button label select'],
  [Role.menu, 'nav footer aside'],
  [Role.drawing, 'svg'],
  [Role.meta, 'meta'],
  [Role.field, 'input'],
];

/** The elements that we count. The first stands for all others. */
export const ELEMENTS: { name: string; role: Role }[] = [
  { name: 'other', role: Role.none },
  ...ELEMENTS_BY_ROLE.flatMap(([role, names]) => names.split(' ').map((name) => ({ name, role }))),
];

export const Attribute = {
  other: 0,
  class: 1,
  id: 2,
  href: 3,
  name: 4,
  property: 5,
  content: 6,
  type: 7,
  placeholder: 8,
  itemtype: 9,
  itemprop: 10,
  rel: 11,
} as const;

/** Finds a name in the source without cutting it out. An unknown name gives 0. */
function nameTable(names: string[]): (html: string, start: number, end: number) => number {
  const indexes = new KeyIndex();
  for (const name of names) indexes.add(hashOf(name));
  return (html, start, end) => {
    if (end - start > 11) return 0;
    let hash = HASH_START;
    for (let at = start; at < end; at++) hash = hashStep(hash, html.charCodeAt(at) | 0x20);
    return Math.max(0, indexes.find(hashEnd(hash)));
  };
}

export const elementAt = nameTable(ELEMENTS.map(({ name }) => name));
export const attributeAt = nameTable(Object.keys(Attribute));
export const elementIndex = (name: string): number => elementAt(name, 0, name.length);
