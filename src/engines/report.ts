import type { EngineDescription } from './description.ts';
import { targetOf } from './links.ts';
import { readResultPage } from './page.ts';

/** Code, pictures, our own parts, and where engines show the query and the account. */
const LEFT_OUT =
  'script, style, noscript, template, svg, iframe, input, textarea, select, genrelens-tag, genrelens-bar, ' +
  '#gb, #b_header, [role=banner], [role=search], header:not(main *, article *, li *)';
/** These name a part of the layout. Every other value may be content. */
const LAYOUT_ATTRIBUTES = /^(id|class|role|aria-level|data-(test-?id|layout|type|result|subtree|sncf))$/;
const NAME = /^[\w-]{1,40}$/;
/** An id with digits or of some length is often made from the session or the content. */
const FIXED_ID = /^[a-z_-]{1,14}$/i;
const PLACEHOLDER = 'x';

/**
 * The page's structure as HTML, on which a description can be tried. All text becomes a placeholder,
 * links lead nowhere, and a name that holds a word of the query is dropped.
 */
export function reportOf(engine: EngineDescription, document: Document, url: URL): string {
  const page = readResultPage(engine, document, url);
  const queryWords =
    page
      .query()
      .toLowerCase()
      .match(/[a-z\d]{3,}/g) ?? [];
  const isSafe = (name: string): boolean =>
    NAME.test(name) && !queryWords.some((word) => name.toLowerCase().includes(word));

  function safeValue(name: string, value: string): string {
    if (name === 'href') {
      const target = targetOf(engine, value, url);
      return target === 'engine' ? '/' : `https://example.org/${target === 'hidden' ? 'hidden' : ''}`;
    }
    if (!LAYOUT_ATTRIBUTES.test(name) || (name === 'id' && !FIXED_ID.test(value))) return '';
    return value.split(/\s+/).filter(isSafe).join(' ');
  }

  function outline(node: Node): string {
    if (node.nodeType === node.TEXT_NODE) return node.nodeValue?.trim() ? PLACEHOLDER : '';
    if (node.nodeType !== node.ELEMENT_NODE || (node as Element).matches(LEFT_OUT)) return '';
    const { localName, attributes, childNodes } = node as Element;
    const inner = [...childNodes].map(outline).join('');
    const kept = [...attributes]
      .filter(({ name }) => isSafe(name) || LAYOUT_ATTRIBUTES.test(name))
      .map(({ name, value }) => ` ${name}="${safeValue(name, value)}"`);
    return inner && `<${localName}${kept.join('')}>${inner}</${localName}>`;
  }

  return `<!-- GenreLens found ${page.results().length} results as "${engine.id}". -->\n${outline(document.body)}`;
}
