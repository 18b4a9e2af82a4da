import type { ComponentChildren, JSX } from 'preact';
import type { Genre } from '../../core/model/genres.ts';
import { NONE } from '../../core/model/palette.ts';
import { nameIn } from './words.ts';

/** A form's `onSubmit` that gets its fields by name. */
export const withFields =
  (handle: (fields: Record<string, string>, form: HTMLFormElement) => void) =>
  (event: SubmitEvent): void => {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    handle(Object.fromEntries(new FormData(form, event.submitter)) as Record<string, string>, form);
  };

export function Field({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is the child
    <label class="field">
      <span>{label}</span>
      {children}
    </label>
  );
}

export function GenreOptions({ genres }: { genres: Genre[] }): JSX.Element {
  return (
    <>
      {[...genres.map(({ id }) => id), NONE].map((id) => (
        <option key={id} value={id}>
          {nameIn(genres, id)}
        </option>
      ))}
    </>
  );
}
