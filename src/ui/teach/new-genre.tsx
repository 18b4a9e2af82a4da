import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { PaletteSummary } from '../../messages/label.ts';
import { genreName, t } from '../text.ts';

interface Props {
  palette: PaletteSummary;
  onChoose(genre: string | { name: string; newPalette: boolean }): void;
}

/** Makes a genre, or a whole palette, without leaving the page. */
export function NewGenre({ palette, onChoose }: Props): JSX.Element {
  const [open, setOpen] = useState(false);
  const opener = useRef<HTMLButtonElement>(null);
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => field.current?.focus(), [open]);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const name = field.current?.value.trim() ?? '';
    const newPalette = event.submitter?.getAttribute('name') === 'palette';
    // Only this side knows what the shipped genres are called in the user's language.
    const known = palette.genres.find((genre) => genreName(genre).toLowerCase() === name.toLowerCase());
    onChoose(known && !newPalette ? known.id : { name, newPalette });
    setOpen(false);
    opener.current?.focus();
  }

  return (
    <>
      <button
        type="button"
        class="teach-plain"
        ref={opener}
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        {t('teach_new_genre')}
      </button>
      {open && (
        <form class="teach-new" onSubmit={submit}>
          <input
            ref={field}
            required
            aria-label={t('teach_genre_name')}
            placeholder={t('teach_genre_name')}
          />
          <button type="submit" class="teach-link">
            {t('teach_add_genre')}
          </button>
          <button type="submit" class="teach-link" name="palette">
            {t('teach_start_palette')}
          </button>
        </form>
      )}
    </>
  );
}
