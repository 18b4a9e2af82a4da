import type { JSX } from 'preact';

export function LinkButton({ text, onClick }: { text: string; onClick(): unknown }): JSX.Element {
  return (
    <button type="button" class="link" onClick={onClick}>
      {text}
    </button>
  );
}
