import { Trash2 } from 'lucide';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Address } from '../../core/document/document.ts';
import type { Genre } from '../../core/model/genres.ts';
import { bodyOf, deleteExamples, moveExample } from '../../store/palettes/examples.ts';
import type { Row } from '../../store/palettes/rows.ts';
import { t } from '../../ui/text.ts';
import { useAsync } from '../../ui/use-async.ts';
import { IconButton } from '../shared/buttons.tsx';
import { undoable, useChanges } from '../shared/changes.tsx';
import { GenreOptions } from '../shared/fields.tsx';
import { nameIn } from '../shared/words.ts';

type Example = Row<'examples'>;

export function addressText(address: Address): string | undefined {
  if (address.kind === 'exact') return address.url;
  return address.kind === 'host' ? address.host : address.siteName;
}

/** All that is stored of an example, as text. */
function Contents({ example }: { example: Example }): JSX.Element {
  const { value: body } = useAsync(() => bodyOf(example), [example.size]);
  const url = addressText(example.address) ?? '';
  const stored = body?.html ?? body?.text;
  return (
    <div class="stack inset">
      {/^https?:\/\//.test(url) && (
        <a href={url} target="_blank" rel="noreferrer">
          {url}
        </a>
      )}
      {example.snippet && <p>{example.snippet}</p>}
      {stored && <textarea readOnly rows={6} aria-label={t('palettes_stored_page')} value={stored} />}
      <p class="muted">{t('palettes_added_on', new Date(example.added).toLocaleDateString())}</p>
    </div>
  );
}

export function ExampleRow({
  example,
  genres,
  remark,
}: {
  example: Example;
  genres: Genre[];
  remark?: string;
}): JSX.Element {
  const { run } = useChanges();
  const [open, setOpen] = useState(false);
  const { palette, id, address, title, kind } = example;
  const name = title || addressText(address) || t('palettes_untitled');
  const move = (genre: string): Promise<void> =>
    run(() =>
      undoable((edit) => moveExample(edit, palette, id, genre), t('palettes_moved', nameIn(genres, genre))),
    );
  return (
    <li>
      <div class="line">
        <button type="button" class="grow plain" aria-expanded={open} onClick={() => setOpen(!open)}>
          <bdi class="cut">{name}</bdi>
          <span class="cut muted">
            {[remark ?? t(`palettes_kind_${kind}`), title && addressText(address)]
              .filter(Boolean)
              .join(' · ')}
          </span>
        </button>
        <select
          aria-label={t('palettes_genre_of', name)}
          value={example.genre}
          onChange={({ currentTarget }) => move(currentTarget.value)}
        >
          <GenreOptions genres={genres} />
        </select>
        <IconButton
          icon={Trash2}
          label={t('palettes_delete_named', name)}
          onClick={() =>
            run(() => undoable((edit) => deleteExamples(edit, palette, [id]), t('palettes_deleted', name)))
          }
        />
      </div>
      {open && <Contents example={example} />}
    </li>
  );
}
