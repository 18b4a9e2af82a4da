import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Genre } from '../../core/model/genres.ts';
import type { Row } from '../../store/palettes/rows.ts';
import { plural } from '../../ui/text.ts';
import { LongList, matcher, SearchableHeading } from '../shared/lists.tsx';
import { nameIn } from '../shared/words.ts';
import { addressText, ExampleRow } from './example-row.tsx';

export function Examples({
  examples,
  genres,
}: {
  examples: Row<'examples'>[];
  genres: Genre[];
}): JSX.Element {
  const [search, setSearch] = useState('');
  const names = new Map(genres.map(({ id }) => [id, nameIn(genres, id)]));
  const matches = matcher(search);
  const found = examples
    .filter(({ title, address, genre }) => !search || matches(title, addressText(address), names.get(genre)))
    .sort((a, b) => b.added - a.added);
  return (
    <section class="card">
      <SearchableHeading
        text={plural('palettes_examples', found.length)}
        search={search}
        onSearch={setSearch}
      />
      <LongList
        items={found}
        row={(example) => <ExampleRow key={example.id} example={example} genres={genres} />}
      />
    </section>
  );
}
