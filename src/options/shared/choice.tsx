import type { JSX } from 'preact';

interface Props<Name extends string> {
  label: string;
  options: [NoInfer<Name>, string][];
  chosen: Name;
  onChoose(name: NoInfer<Name>): void;
}

/** A few buttons side by side, of which one is pressed. */
export function Choice<Name extends string>({ label, options, chosen, onChoose }: Props<Name>): JSX.Element {
  return (
    <fieldset class="segments" aria-label={label}>
      {options.map(([name, text]) => (
        <button key={name} type="button" aria-pressed={name === chosen} onClick={() => onChoose(name)}>
          {text}
        </button>
      ))}
    </fieldset>
  );
}
