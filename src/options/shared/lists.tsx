import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { plural, t } from '../../ui/text.ts';

const PAGE_SIZE = 20;

/** A test of whether every word of a search occurs in one of the texts. */
export function matcher(search: string): (...texts: (string | undefined)[]) => boolean {
  const words = search.toLowerCase().split(/\s+/);
  return (...texts) => {
    const haystack = texts.join(' ').toLowerCase();
    return words.every((word) => haystack.includes(word));
  };
}

interface HeadingProps {
  text: string;
  search: string;
  onSearch(search: string): void;
}

export function SearchableHeading({ text, search, onSearch }: HeadingProps): JSX.Element {
  return (
    <div class="row spread">
      <h2>{text}</h2>
      <input
        type="search"
        aria-label={t('palettes_search')}
        placeholder={t('palettes_search')}
        value={search}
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
