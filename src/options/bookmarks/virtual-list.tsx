import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/** Rows beyond each edge, so that scrolling shows no gap. */
const OVERSCAN = 5;

interface Props {
  count: number;
  rowHeight: number;
  /** The most that is shown at once. A style sheet may lower it with `--tallest`. */
  height: number;
  /** It must put `style` on its element. */
  row(index: number, style: Record<string, number | string>): JSX.Element;
  /** A row that is scrolled to when it changes, and always drawn. */
  current: number;
  /** The arrow, page, Home and End keys ask for another current row. */
  onMove(index: number): void;
  attributes: Record<string, unknown>;
}

/** Any number of rows of one height, of which only those in view are drawn. */
export function VirtualList(props: Props): JSX.Element {
  const { count, rowHeight, height, row, current, onMove, attributes } = props;
  const scroller = useRef<HTMLDivElement>(null);
  const [top, setTop] = useState(0);
  useLayoutEffect(() => {
    const list = scroller.current;
    if (!list) return;
    const lowest = (current + 1) * rowHeight - list.clientHeight;
    list.scrollTop = Math.min(current * rowHeight, Math.max(list.scrollTop, lowest));
  }, [current]);

  const inView = Math.ceil(height / rowHeight);
  const first = Math.max(0, Math.min(top, count - inView) - OVERSCAN);
  const drawn = Array.from({ length: Math.min(count - first, inView + 2 * OVERSCAN) }, (_, at) => first + at);
  if (!drawn.includes(current)) drawn.splice(current < first ? 0 : drawn.length, 0, current);

  function onKeyDown(event: KeyboardEvent): void {
    const steps = {
      ArrowDown: 1,
      ArrowUp: -1,
      PageDown: inView - 1,
      PageUp: 1 - inView,
      End: count,
      Home: -count,
    };
    if (!Object.hasOwn(steps, event.key)) return;
    event.preventDefault();
    onMove(Math.max(0, Math.min(current + steps[event.key as keyof typeof steps], count - 1)));
  }
  return (
    <div
      {...attributes}
      ref={scroller}
      onKeyDownCapture={onKeyDown}
      style={{ position: 'relative', overflowY: 'auto', maxHeight: `var(--tallest, ${height}px)` }}
      onScroll={({ currentTarget }) => setTop(Math.floor(currentTarget.scrollTop / rowHeight))}
    >
      <div style={{ height: `${count * rowHeight}px` }}>
        {drawn.map((index) =>
          row(index, {
            position: 'absolute',
            insetInline: 0,
            top: `${index * rowHeight}px`,
            height: `${rowHeight}px`,
          }),
        )}
      </div>
    </div>
  );
}
