import { Copy, Download, Pencil, Trash2 } from 'lucide';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { InputError } from '../../core/input-error.ts';
import { type Definition, isBuiltIn } from '../../store/palettes/definitions.ts';
import { wholeExamples } from '../../store/palettes/examples.ts';
import { exportPalette } from '../../store/palettes/exchange.ts';
import { LONGEST_NAME } from '../../store/palettes/limits.ts';
import type { StoredPalette } from '../../store/palettes/models.ts';
import { changePalette, deletePalette, duplicatePalette } from '../../store/palettes/palettes.ts';
import { servingModel } from '../../store/palettes/serving.ts';
import { shippedModel } from '../../store/palettes/shipped-model.ts';
import { saveFile } from '../../ui/save-file.ts';
import { t } from '../../ui/text.ts';
import { IconButton } from '../shared/buttons.tsx';
import { undoable, useChanges } from '../shared/changes.tsx';
import { withFields } from '../shared/fields.tsx';
import { showPalette } from '../shared/palettes.ts';
import { nameOf } from '../shared/words.ts';
import { InUse } from './in-use.tsx';

async function save(stored: StoredPalette, withExamples: boolean): Promise<undefined> {
  const { definition, current } = stored;
  if (definition.base === 'none' && !current)
    throw new InputError('export_untrained', 'The palette is not trained yet.');
  const name = nameOf(definition);
  const model = { ...(await servingModel(stored, shippedModel)), name };
  const examples = withExamples ? await wholeExamples(definition.palette) : [];
  saveFile(
    `${name}.genrelens`,
    exportPalette(model, { ...definition, name }, examples),
    'application/octet-stream',
  );
}

export function Header({ stored, active }: { stored: StoredPalette; active: Definition }): JSX.Element {
  const { run } = useChanges();
  const [panel, setPanel] = useState<'rename' | 'export'>();
  const toggle = (which: typeof panel): void => setPanel(panel === which ? undefined : which);
  const { definition } = stored;
  const { palette } = definition;
  const name = nameOf(definition);
  const isOwn = !isBuiltIn(palette);

  const rename = withFields((fields) =>
    run(() =>
      undoable(
        (edit) => changePalette(edit, palette, () => ({ name: fields.name })),
        t('palettes_saved'),
        () => setPanel(undefined),
      ),
    ),
  );
  const duplicate = (): Promise<void> =>
    run(() =>
      undoable(
        (edit) => duplicatePalette(edit, palette, t('palettes_copy_of', name)),
        t('palettes_copied'),
        showPalette,
      ),
    );
  const remove = (): Promise<void> =>
    run(() =>
      undoable(
        (edit) => deletePalette(edit, palette),
        t('palettes_deleted', name),
        () => showPalette(),
      ),
    );

  return (
    <>
      <div class="row">
        <h1 class="grow">{name}</h1>
        <div class="row">
          <InUse definition={definition} active={active} />
          {isOwn && (
            <IconButton
              icon={Pencil}
              label={t('palettes_rename')}
              expanded={panel === 'rename'}
              onClick={() => toggle('rename')}
            />
          )}
          <IconButton icon={Copy} label={t('palettes_duplicate')} onClick={duplicate} />
          <IconButton
            icon={Download}
            label={t('palettes_export')}
            expanded={panel === 'export'}
            onClick={() => toggle('export')}
          />
          {isOwn && <IconButton icon={Trash2} label={t('palettes_delete')} onClick={remove} />}
        </div>
      </div>
      {panel === 'rename' && (
        <form class="card" onSubmit={rename}>
          <div class="row">
            <input
              name="name"
              required
              maxLength={LONGEST_NAME}
              aria-label={t('palettes_name')}
              defaultValue={name}
            />
            <button type="submit" class="button primary">
              {t('palettes_save')}
            </button>
          </div>
        </form>
      )}
      {panel === 'export' && (
        <form
          class="card"
          onSubmit={withFields(({ examples }) => run(() => save(stored, Boolean(examples))))}
        >
          <p>{t('palettes_export_hint')}</p>
          <label class="row">
            <input type="checkbox" name="examples" />
            {t('palettes_export_examples')}
          </label>
          <div class="row">
            <button type="submit" class="button primary">
              {t('palettes_export_save')}
            </button>
          </div>
        </form>
      )}
    </>
  );
}
