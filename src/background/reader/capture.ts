export interface Capture {
  url: string;
  title: string;
  type: string;
  html: string;
}

/**
 * Writes out the rendered page, with only the given attributes and nothing that the user typed.
 * The browser runs this function inside the page, so it may use nothing from outside its own body.
 */
export function capturePage(attributes: string[], limit: number): Capture {
  const kept = new Set(attributes);
  const childless = /^(area|base|br|col|embed|hr|img|input|link|meta|source|track|wbr)$/;
  const withheld =
    'textarea, output, style, iframe, script:not([type="application/ld+json"]), [role="textbox"], [role="searchbox"], [contenteditable]:not([contenteditable="false"])';
  const escaped = (text: string): string =>
    text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;');

  function startTag(element: Element): string {
    let tag = `<${element.localName}`;
    for (const name of element.getAttributeNames())
      if (kept.has(name)) tag += ` ${name}="${element.getAttribute(name)?.replaceAll('"', '&quot;')}"`;
    return `${tag}>`;
  }

  let html = '';
  // Nodes and end tags that are still to be written, last first: a page may nest deeper than calls can.
  const ahead: (Node | string)[] = [document.documentElement];
  const enter = (parent: Node): void => {
    for (let child = parent.lastChild; child; child = child.previousSibling) ahead.push(child);
  };
  for (let next = ahead.pop(); next && html.length < limit; next = ahead.pop()) {
    if (typeof next === 'string') html += next;
    else if (next instanceof Text) {
      const isSource = /^(script|noscript)$/.test(next.parentElement?.localName ?? '');
      html += isSource ? next.data : escaped(next.data);
    } else if (next instanceof Element && !next.localName.startsWith('genrelens-')) {
      html += startTag(next);
      if (childless.test(next.localName)) continue;
      ahead.push(`</${next.localName}>`);
      if (next.matches(withheld) || (next === document.body && document.designMode === 'on')) continue;
      enter(next);
      if (next.shadowRoot) enter(next.shadowRoot);
    }
  }
  return {
    url: location.href,
    title: document.title,
    type: document.contentType,
    html: html.slice(0, limit),
  };
}
