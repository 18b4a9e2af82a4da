import type { IconNode } from 'lucide';
import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Genre } from '../../core/model/genres.ts';
import { NONE } from '../../core/model/palette.ts';
import type { Definition } from '../../store/palettes/definitions.ts';
import { Icon } from '../../ui/icon.tsx';
import { genreName, paletteName, plural, t } from '../../ui/text.ts';

const PAGE_SIZE = 30;

export const nameOf = ({ palette, name }: Definition): string => paletteName({ id: palette, name });

export function nameIn(genres: Genre[], id: string): string {
  const genre = genres.find((candidate) => candidate.id === id);
  return genre ? genreName(genre) : t('teach_none');
}

export const dateAndTime = (time: number): string =>
  new Date(time).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' });

/** Whether every word of a search occurs in one of the texts. */
export function matches(search: string, ...texts: (string | undefined)[]): boolean {
  const haystack = texts.join(' ').toLowerCase();
  return search
    .toLowerCase()
    .split(/\s+/)
    .every((word) => haystack.includes(word));
}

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

interface IconButtonProps {
  icon: IconNode;
  label: string;
  expanded?: boolean;
  onClick(): void;
}

export function IconButton({ icon, label, expanded, onClick }: IconButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class="button icon-button"
      aria-label={label}
      title={label}
      aria-expanded={expanded}
      onClick={onClick}
    >
      <Icon shape={icon} />
    </button>
  );
}

interface FileButtonProps {
  icon: IconNode;
  label: string;
  accept?: string;
  takes?: 'files' | 'folder';
  onPick(files: File[]): void;
}

export function FileButton({ icon, label, accept, takes, onPick }: FileButtonProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" class="button" onClick={() => input.current?.click()}>
        <Icon shape={icon} />
        {label}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        accept={accept}
        multiple={takes === 'files'}
        {...{ webkitdirectory: takes === 'folder' }}
        onChange={({ currentTarget }) => {
          const files = [...(currentTarget.files ?? [])];
          // Otherwise the same file, once mended, could not be picked again.
          currentTarget.value = '';
          if (files.length > 0) onPick(files);
        }}
      />
    </>
  );
}

export function SearchableHeading({
  text,
  onSearch,
}: {
  text: string;
  onSearch(search: string): void;
}): JSX.Element {
  return (
    <div class="row spread">
      <h2>{text}</h2>
      <input
        type="search"
        aria-label={t('palettes_search')}
        placeholder={t('palettes_search')}
        onInput={({ currentTarget }) => onSearch(currentTarget.value)}
      />
    </div>
  );
}

/** A list of thousands, of which only as many are drawn as were asked for. */
export function LongList<Item>({ items, row }: { items: Item[]; row(item: Item): JSX.Element }): JSX.Element {
  const [shown, setShown] = useState(PAGE_SIZE);
  return (
    <>
      <ul class="rows">{items.slice(0, shown).map(row)}</ul>
      {items.length > shown && (
        <button type="button" class="button quiet" onClick={() => setShown(3 * shown)}>
          {plural('palettes_more', items.length - shown)}
        </button>
      )}
    </>
  );
}
