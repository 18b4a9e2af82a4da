import type { IconNode } from 'lucide';
import { h, type JSX } from 'preact';

/** A Lucide icon in the size and colour of the text around it. It is decoration: always pair it with a name. */
export function Icon({ shape }: { shape: IconNode }): JSX.Element {
  return (
    <svg
      class="icon"
      aria-hidden="true"
      viewBox="0 0 24 24"
      width="1em"
      height="1em"
      fill="none"
      stroke="currentColor"
      stroke-width="2"
      stroke-linecap="round"
      stroke-linejoin="round"
    >
      {shape.map(([tag, attributes]) => h(tag, attributes))}
    </svg>
  );
}
