import type { ComponentChildren, CSSProperties, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { send } from '../../messages/send.ts';
import { useAction } from '../../ui/use-action.tsx';
import type { PartProps } from './chips.tsx';
import type { TagProps } from './tag.tsx';

export type Panel = { tag: TagProps } | { menu: PartProps };

declare global {
  /** Set by the injected script of panels, in the scope that a page's own scripts cannot see. */
  var renderGenrePanel: ((panel: Panel | undefined, into: Element) => void) | undefined;
}

const loadPanels = async (): Promise<unknown> =>
  globalThis.renderGenrePanel ?? send('loadScript', { name: 'panels' });

const WIDTH = 320;
const MARGIN = 8;
/** With this much room below its button, a panel opens downwards. */
const ROOMY = 440;

/** Next to the button and inside the window, in the page's own coordinates so that it scrolls along. */
function placeAt(button: HTMLElement): CSSProperties {
  const { top, bottom, left, right } = button.getBoundingClientRect();
  const { clientWidth } = document.documentElement;
  const width = Math.min(WIDTH, clientWidth - 2 * MARGIN);
  const start = getComputedStyle(button).direction === 'rtl' ? right - width : left;
  const below = innerHeight - bottom;
  const upwards = below < ROOMY && top > below;
  return {
    width: `${width}px`,
    left: `${scrollX + Math.max(MARGIN, Math.min(start, clientWidth - width - MARGIN))}px`,
    top: `${scrollY + (upwards ? top - MARGIN : bottom + MARGIN)}px`,
    maxHeight: `${(upwards ? top : below) - 2 * MARGIN}px`,
    translate: upwards ? '0 -100%' : 'none',
  };
}

interface Props {
  /** The accessible name of both button and panel. */
  name: string;
  class: string;
  /** Also shows the name as a tooltip, for a button that has only an icon. */
  titled?: boolean;
  face: ComponentChildren;
  panel: Panel;
}

/** A button and the panel that it opens in the top layer, where no box of the page clips, dims or flips it. */
export function Popover({ name, class: className, titled, face, panel }: Props): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  const [place, setPlace] = useState<CSSProperties>();
  const content = useRef<HTMLDivElement>(null);
  const { run, failure } = useAction();
  useLayoutEffect(() => {
    if (content.current) globalThis.renderGenrePanel?.(place && panel, content.current);
  });
  useLayoutEffect(() => {
    const into = content.current;
    return () => into && globalThis.renderGenrePanel?.(undefined, into);
  }, []);

  function onBeforeToggle({ newState }: ToggleEvent): void {
    const opener = newState === 'open' && button.current;
    setPlace(opener ? placeAt(opener) : undefined);
    if (opener) run(loadPanels);
  }

  return (
    <>
      <button
        type="button"
        ref={button}
        class={className}
        aria-label={name}
        title={titled ? name : undefined}
        aria-haspopup="dialog"
        aria-expanded={Boolean(place)}
        popovertarget="panel"
        onPointerEnter={() => loadPanels().catch(() => {})}
      >
        {face}
      </button>
      <div
        id="panel"
        class="panel"
        popover="auto"
        role="dialog"
        aria-label={name}
        dir="ltr"
        style={place}
        onBeforeToggle={onBeforeToggle}
        onFocusOut={({ currentTarget, relatedTarget }) => {
          const left = relatedTarget && relatedTarget !== button.current;
          if (left && !currentTarget.contains(relatedTarget as Node)) currentTarget.togglePopover(false);
        }}
      >
        <div ref={content} class="content" />
        {failure}
      </div>
    </>
  );
}
