const TEXT_NODE = 3;
/** Far above any title or snippet. A whole article in their place must not make the request too long. */
const LONGEST_TEXT = 2000;
const UNREAD = 'style, script, svg, template';
const INLINE = /^(a|abbr|b|bdi|cite|code|em|i|mark|span|strong|sub|sup|time|u|wbr)$/;

function rawText(element: Element, unread: string): string {
  let text = '';
  for (let node = element.firstChild; node; node = node.nextSibling) {
    if (node.nodeType === TEXT_NODE) text += node.nodeValue;
    else if ('matches' in node && !(node as Element).matches(unread)) {
      const inner = rawText(node as Element, unread);
      text += INLINE.test((node as Element).localName) ? inner : ` ${inner} `;
    }
  }
  return text;
}

/** The words of an element as they are read, without the layout that `innerText` would force. */
export function textOf(element: Element | null | undefined, noise?: string): string {
  if (!element) return '';
  return rawText(element, noise ? `${UNREAD}, ${noise}` : UNREAD)
    .replace(/\s+/g, ' ')
    .trim()
    .slice(0, LONGEST_TEXT);
}

/** The longest run of text in a box, outside its heading and links: a snippet whatever its class is. */
export function longestText(box: Element, noise?: string): string {
  const unread = `h2, h3, [role=heading], a, cite, div, p, table, ul, ol${noise ? `, ${noise}` : ''}`;
  let longest = '';
  for (const block of [box, ...box.querySelectorAll('div, p, li')]) {
    if (block.closest('a, [role=menu], [role=dialog], [role=button]')) continue;
    const text = textOf(block, unread);
    if (text.length > longest.length) longest = text;
  }
  return longest;
}
