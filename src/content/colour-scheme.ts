/** A computed colour keeps the notation that the page chose. Its lightness and opacity run from 0 to 1. */
function read(colour: string): { lightness: number; opacity: number } {
  const [first, second, third, opacity = 1] = (
    colour.match(/(?<=[( ])(-?[\d.e-]+|none)(?=[,) ])/g) ?? []
  ).map((channel) => Number(channel) || 0);
  const luma = 0.3 * first + 0.59 * second + 0.11 * third;
  if (colour.startsWith('rgb')) return { lightness: luma / 255, opacity };
  if (colour.startsWith('color')) return { lightness: luma, opacity };
  return { lightness: colour.startsWith('ok') ? first : first / 100, opacity };
}

/** Whether an element stands on a dark ground. Engines choose their theme whatever the system prefers. */
export function colourSchemeAt(start: Element): 'light' | 'dark' {
  for (let element: Element | null = start; element; element = element.parentElement) {
    const { lightness, opacity } = read(getComputedStyle(element).backgroundColor);
    if (opacity > 0.5) return lightness < 0.5 ? 'dark' : 'light';
  }
  // Nothing is painted, so the browser's canvas shows, and text is set to stand out from it.
  return read(getComputedStyle(start).color).lightness > 0.63 ? 'dark' : 'light';
}
