const BANDS = 80;

/** The box whose scroll bar moves a range. Some sites scroll a box inside a page that stands still. */
function scrollerOf(range: Range): Element | undefined {
  if (document.documentElement.scrollHeight > innerHeight) return undefined;
  for (let box = range.startContainer.parentElement; box; box = box.parentElement)
    if (box.scrollHeight > box.clientHeight && /auto|scroll/.test(getComputedStyle(box).overflowY))
      return box;
  return undefined;
}

/** Sorts ranges into equal bands from the top of the page to its end, as the scroll bar measures it. */
export function bandsOf(ranges: Range[]): Range[][] {
  if (ranges.length === 0) return [];
  const scroller = scrollerOf(ranges[ranges.length >> 1]);
  const start = scroller ? scroller.getBoundingClientRect().top - scroller.scrollTop : -scrollY;
  const height = scroller?.scrollHeight ?? Math.max(innerHeight, document.documentElement.scrollHeight);
  const bands = Array.from({ length: BANDS }, (): Range[] => []);
  for (const range of ranges)
    bands[Math.floor((BANDS * (range.getBoundingClientRect().top - start)) / height)]?.push(range);
  return bands;
}
