import { AppWindow, FileCode, FolderOpen, Table } from 'lucide';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { InputError } from '../../core/input-error.ts';
import { requestGrant } from '../../store/grants.ts';
import type { Definition } from '../../store/palettes/definitions.ts';
import { snippetDraft } from '../../store/palettes/drafts.ts';
import { addExamples, addNamedExamples, type LabelledDraft } from '../../store/palettes/examples.ts';
import { refuseSearches } from '../../store/palettes/searches.ts';
import { READING_ACCESS } from '../../store/reading-setting.ts';
import { Icon } from '../../ui/icon.tsx';
import { plural, t } from '../../ui/text.ts';
import { FileButton } from '../shared/buttons.tsx';
import { undoable, useChanges } from '../shared/changes.tsx';
import { Field, GenreOptions, withFields } from '../shared/fields.tsx';
import { nameIn } from '../shared/words.ts';
import { ENOUGH_EXAMPLES } from './findings.ts';
import { listTabs, type OpenTab, TabPicker, tabDrafts } from './open-tabs.tsx';
import { folderOf, pastedDocuments, recordsIn, savedPages } from './sources.ts';

type Gather = () => Promise<LabelledDraft[]>;

const withLeftOut =
  (said: (count: number) => string, { length }: LabelledDraft[]) =>
  (count: number): string =>
    count < length ? `${said(count)} ${plural('palettes_left_out', length - count)}` : said(count);

/** Call it first in a click handler. Without the permission, address and title must do. */
async function pasted(text: string, genre: string): Promise<LabelledDraft[]> {
  const documents = pastedDocuments(text);
  if (documents.length === 0) throw new InputError('paste_address', 'There is no address.', 1);
  const kind = (await requestGrant('examples', READING_ACCESS)) ? 'unread' : 'snippet';
  await refuseSearches(documents);
  return documents.map((document) => ({ ...snippetDraft(document, kind), genre }));
}

interface Props {
  definition: Definition;
  counts: Map<string, number>;
}

export function AddExamples({ definition: { palette, genres }, counts }: Props): JSX.Element {
  const { run, busy } = useChanges();
  const [picked, setPicked] = useState<string>();
  const [tabs, setTabs] = useState<OpenTab[]>();
  // Until the user picks one, it moves on to the next genre of their own that is short of examples.
  const wanting = genres.find(({ id, name }) => name && (counts.get(id) ?? 0) < ENOUGH_EXAMPLES);
  const genre =
    (picked === '' || genres.some(({ id }) => id === picked) ? picked : undefined) ??
    (wanting ?? genres[0]).id;

  const addToGenre = (gather: Gather, onStored?: () => void): Promise<void> =>
    run(async () => {
      const drafts = await gather();
      const said = (count: number): string => plural('palettes_added_to', count, nameIn(genres, genre));
      return undoable((edit) => addExamples(edit, palette, drafts), withLeftOut(said, drafts), onStored);
    });
  const addNamed = (gather: Gather): Promise<void> =>
    run(async () => {
      const drafts = await gather();
      const said = (count: number): string => plural('palettes_added', count);
      return undoable((edit) => addNamedExamples(edit, palette, drafts), withLeftOut(said, drafts));
    });

  return (
    <section class="card">
      <h2>{t('palettes_add_examples')}</h2>
      <p class="muted">{t('palettes_other_ways')}</p>
      <Field label={t('palettes_genre')}>
        <select value={genre} onChange={({ currentTarget }) => setPicked(currentTarget.value)}>
          <GenreOptions genres={genres} />
        </select>
      </Field>
      <form
        class="stack"
        onSubmit={withFields(({ addresses }, form) =>
          addToGenre(
            () => pasted(addresses, genre),
            () => form.reset(),
          ),
        )}
      >
        <Field label={t('palettes_addresses')}>
          <textarea name="addresses" required rows={4} spellcheck={false} placeholder="https://…" />
        </Field>
        <div class="row">
          <button type="submit" class="button primary" disabled={busy}>
            {t('palettes_add_to', nameIn(genres, genre))}
          </button>
          <span class="muted">{t('palettes_or_from')}</span>
          <button
            type="button"
            class="button"
            onClick={() => run(async () => void setTabs(await listTabs()))}
          >
            <Icon shape={AppWindow} />
            {t('palettes_from_tabs')}
          </button>
          <FileButton
            icon={FileCode}
            label={t('palettes_from_pages')}
            accept=".html,.htm,.xhtml"
            takes="files"
            onPick={(files) => addToGenre(() => savedPages(files, () => genre))}
          />
        </div>
      </form>
      {tabs && (
        <TabPicker
          tabs={tabs}
          action={t('palettes_add_tabs_to', nameIn(genres, genre))}
          onAdd={(chosen) =>
            addToGenre(
              () => tabDrafts(chosen, genre),
              () => setTabs(undefined),
            )
          }
          onCancel={() => setTabs(undefined)}
        />
      )}
      <h3>{t('palettes_many_genres')}</h3>
      <div class="row">
        <FileButton
          icon={FolderOpen}
          label={t('palettes_from_folders')}
          takes="folder"
          onPick={(files) => addNamed(() => savedPages(files, folderOf))}
        />
        <FileButton
          icon={Table}
          label={t('palettes_from_records')}
          onPick={([file]) => addNamed(() => recordsIn(file))}
        />
      </div>
      <p class="muted">{t('palettes_what_is_stored')}</p>
    </section>
  );
}
