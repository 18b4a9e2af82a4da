import { Upload } from 'lucide';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_PALETTE_BYTES } from '../../core/model/palette-file.ts';
import { importPalette, type PaletteImport, previewImport } from '../../store/palettes/exchange.ts';
import { GenreBadge } from '../../ui/genre-badge.tsx';
import { plural, t } from '../../ui/text.ts';
import { useAction } from '../../ui/use-action.tsx';
import { FileButton } from '../shared/buttons.tsx';
import { undoable, useChanges } from '../shared/changes.tsx';
import { draftsOf } from './sources.ts';

type Preview = PaletteImport & { name: string };

export function ImportPalette(): JSX.Element {
  const { run, busy } = useChanges();
  const opening = useAction();
  const [preview, setPreview] = useState<Preview>();

  async function open(file: File): Promise<void> {
    setPreview(undefined);
    // One byte too many is enough for it to be refused.
    const found = previewImport(new Uint8Array(await file.slice(0, MAX_PALETTE_BYTES + 1).arrayBuffer()));
    setPreview({ ...found, name: found.definition.name?.trim() || file.name.replace(/(?<=.)\.\w+$/, '') });
  }
  const accept = (chosen: Preview): Promise<void> =>
    run(async () => {
      const drafts = await draftsOf(chosen.examples);
      return undoable(
        (edit) => importPalette(edit, chosen, chosen.name, drafts),
        t('palettes_imported', chosen.name),
        () => setPreview(undefined),
      );
    });

  return (
    <section class="card">
      <div class="row spread">
        <h2>{t('palettes_import_heading')}</h2>
        <FileButton
          icon={Upload}
          label={t('palettes_import_choose')}
          onPick={([file]) => opening.run(() => open(file))}
        />
      </div>
      {opening.failure}
      <div role="status" class="stack">
        {preview ? (
          <>
            <h3>{preview.name}</h3>
            <div class="row">
              {preview.definition.genres.map((genre) => (
                <GenreBadge key={genre.id} genre={genre} />
              ))}
            </div>
            <p class="muted">
              {preview.examples.length > 0
                ? plural('palettes_import_examples', preview.examples.length)
                : t('palettes_import_no_examples')}
            </p>
          </>
        ) : (
          <p class="muted">{t('palettes_import_hint')}</p>
        )}
      </div>
      {preview && (
        <div class="row">
          <button type="button" class="button primary" disabled={busy} onClick={() => accept(preview)}>
            {t('palettes_import')}
          </button>
          <button type="button" class="button" onClick={() => setPreview(undefined)}>
            {t('palettes_cancel')}
          </button>
        </div>
      )}
    </section>
  );
}
