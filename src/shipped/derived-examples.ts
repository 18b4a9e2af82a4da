import { UNKNOWN_ADDRESS } from '../core/document/document.ts';
import { scanPage } from '../core/document/page-terms.ts';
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

function bareHtml(title: string, content: string, framed: boolean): string {
  const body = framed
    ? `<div><main>${content}</main><a href="/privacy">Privacy</a> <a href="/terms">Terms</a></div>`
    : content;
  return `<html><head><title>${title}</title></head><body>${body}</body></html>`;
}

/** Each written wall, standing in front of some real search results. */
export function walls(results: Example[]): Example[] {
  return writtenLines('walls').flatMap(([heading, text, controls = ''], wall) =>
    Array.from({ length: DRESSINGS_OF_A_WALL }, (_, dressing): Example => {
      const { address, title, snippet } =
        results[((wall * DRESSINGS_OF_A_WALL + dressing) * 101) % results.length];
      const form = controls ? `<form>${controls.split('|').map(control).join('')}</form>` : '';
      const message = `<h${1 + (dressing % 2)}>${heading}</h${1 + (dressing % 2)}><p>${text}</p>${form}`;
      const html = bareHtml(heading, message, dressing >= 2);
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

const paragraphsOf = (html = ''): string[] =>
  [...html.matchAll(/<p[ >].*?<\/p>/gs)]
    .map(([paragraph]) => paragraph.replace(/<[^>]*>/g, '').trim())
    .filter((paragraph) => paragraph.length > 60);

/**
 * Pages reduced to their prose: as plain text with no address, and as the barest HTML, long and short,
 * which teaches that little markup does not make a wall.
 */
export function barePages(pages: Example[]): Example[] {
  return every(
    pages.filter(({ genre }) => genre !== BLOCKED),
    4,
  ).flatMap((page, index): Example[] => {
    const { genre, also, group, address } = page;
    const paragraphs = paragraphsOf(page.html);
    if (paragraphs.length < 2) return [];
    const labels = { genre, also, group, auxiliary: true };
    if (index % 2 === 0)
      return [{ ...labels, address: UNKNOWN_ADDRESS, text: paragraphs.join('\n').slice(0, 6000) }];
    const { title = '' } = scanPage(page).head;
    const prose = paragraphs.slice(0, 1 + (index % 9)).map((paragraph) => `<p>${paragraph}</p>`);
    const form = index % 6 === 1 ? `<form>${control('*Name')}${control('Send')}</form>` : '';
    return [
      {
        ...labels,
        address,
        html: bareHtml(title, `<h1>${title}</h1>${prose.join('')}${form}`, index % 4 === 1),
      },
    ];
  });
}

/** Search results as pages of a sentence or two, which teaches that a wall is told by its words and not by its size. */
export function shortPages(results: Example[]): Example[] {
  return every(results, 20).flatMap(({ genre, also, group, address, title = '', snippet = '' }, index) => {
    const html = bareHtml(title, `<h1>${title}</h1><p>${snippet}</p>`, index % 4 === 0);
    return snippet.length < 100
      ? []
      : { genre, also, group, address: index % 2 === 0 ? address : UNKNOWN_ADDRESS, html, auxiliary: true };
  });
}
