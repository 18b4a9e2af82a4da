import type { ComponentChildren, CSSProperties, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';

const WIDTH = 320;
const MARGIN = 8;
/** With this much room below its button, a panel opens downwards. */
const ROOMY = 360;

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
  children: ComponentChildren;
}

/** A button and the panel that it opens in the top layer, where no box of the page clips, dims or flips it. */
export function Popover({ name, class: className, titled, face, children }: Props): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  const [place, setPlace] = useState<CSSProperties>();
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
        onBeforeToggle={({ newState }) =>
          setPlace(newState === 'open' && button.current ? placeAt(button.current) : undefined)
        }
        onFocusOut={({ currentTarget, relatedTarget }) => {
          const left = relatedTarget && relatedTarget !== button.current;
          if (left && !currentTarget.contains(relatedTarget as Node)) currentTarget.togglePopover(false);
        }}
      >
        {place && children}
      </div>
    </>
  );
}
