import { UNKNOWN_ADDRESS } from '../core/document/document.ts';
import { BLOCKED } from '../core/model/genres.ts';
import type { Example } from '../core/training/example.ts';
import { writtenLines } from './written-examples.ts';

// The data has few walls, no files and no plain texts, so examples of them are made from what it has.

const every = <Item>(items: Item[], step: number, first = 0): Item[] =>
  items.filter((_, index) => index % step === first);

const DRESSINGS_OF_A_WALL = 4;

/** `*Password` is a field and anything else a button. */
function control(name: string): string {
  return name.startsWith('*')
    ? `<label>${name.slice(1)}<input type="${/pass|contra|密码/i.test(name) ? 'password' : 'text'}"></label>`
    : `<button>${name}</button>`;
}

/** Each written wall, standing in front of some real search results. */
export function walls(results: Example[]): Example[] {
  return writtenLines('walls').flatMap(([heading, text, controls = ''], wall) =>
    Array.from({ length: DRESSINGS_OF_A_WALL }, (_, dressing): Example => {
      const { address, title, snippet } =
        results[((wall * DRESSINGS_OF_A_WALL + dressing) * 101) % results.length];
      const form = controls ? `<form>${controls.split('|').map(control).join('')}</form>` : '';
      const message = `<h${1 + (dressing % 2)}>${heading}</h${1 + (dressing % 2)}><p>${text}</p>${form}`;
      const body =
        dressing < 2
          ? message
          : `<div><main>${message}</main><a href="/privacy">Privacy</a> <a href="/terms">Terms</a></div>`;
      const html = `<html><head><title>${heading}</title></head><body>${body}</body></html>`;
      return {
        genre: BLOCKED,
        address,
        ...(dressing % 3 === 0 && { title, snippet }),
        html,
        auxiliary: true,
      };
    }),
  );
}

/** Results whose response was a file: its type outweighs whatever the snippet suggests. */
export function files(results: Example[]): Example[] {
  const typed = (examples: Example[], type: string, genre?: string): Example[] =>
    examples.map((example) => ({ ...example, type, ...(genre && { genre, also: [] }), auxiliary: true }));
  const documents = results.flatMap((example) =>
    example.address.kind === 'exact' && example.address.url.endsWith('.pdf')
      ? { ...example, address: { ...example.address, url: example.address.url.slice(0, -4) } }
      : [],
  );
  return [
    ...typed(every(results, 300), 'audio/mpeg', 'media'),
    ...typed(every(results, 300, 1), 'application/zip', 'download'),
    ...typed(every(documents, 3), 'application/pdf'),
  ];
}

/** Pages as bare text, with no markup or address. */
export function plainTexts(pages: Example[]): Example[] {
  return every(
    pages.filter(({ genre }) => genre !== BLOCKED),
    8,
  )
    .map(({ genre, also, group, html = '' }) => {
      const text = [...html.matchAll(/<p[ >].*?<\/p>/gs)]
        .map(([paragraph]) => paragraph.replace(/<[^>]*>/g, ''))
        .join('\n')
        .slice(0, 6000);
      return { genre, also, group, address: UNKNOWN_ADDRESS, text, auxiliary: true };
    })
    .filter(({ text }) => text.length > 300);
}
