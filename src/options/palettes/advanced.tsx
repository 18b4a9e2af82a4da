import type { JSX } from 'preact';
import { METHODS } from '../../core/training/options.ts';
import { MINERS } from '../../core/vocabulary/miners.ts';
import type { Definition } from '../../store/palettes/definitions.ts';
import { VOCABULARY_SIZES } from '../../store/palettes/limits.ts';
import { changePalette } from '../../store/palettes/palettes.ts';
import { t } from '../../ui/text.ts';
import { undoable, useChanges } from '../shared/changes.tsx';
import { Field, withFields } from '../shared/fields.tsx';

const MINER_TEXTS = {
  popescul: 'palettes_miner_popescul',
  'modified-popescul': 'palettes_miner_modified_popescul',
  wcc: 'palettes_miner_wcc',
  'modified-wcc': 'palettes_miner_modified_wcc',
} as const;

export function Advanced({ definition }: { definition: Definition }): JSX.Element {
  const { run } = useChanges();
  const { palette, base, method = 'zones', miner, vocabularySize } = definition;
  const save = withFields((fields) => {
    const settings = {
      method: METHODS.find((name) => name === fields.method),
      miner: MINERS.find((name) => name === fields.miner),
      vocabularySize: Number(fields.size) || undefined,
    };
    run(() => undoable((edit) => changePalette(edit, palette, () => settings), t('palettes_saved')));
  });
  return (
    <details class="card">
      <summary>{t('palettes_advanced')}</summary>
      {/* The key resets the fields when an undo or another tab changes what is stored. */}
      <form key={`${method} ${miner} ${vocabularySize}`} class="stack" onSubmit={save}>
        <div class="row fields">
          <Field label={t('palettes_method')}>
            <select name="method">
              {METHODS.map((name) => (
                <option
                  key={name}
                  value={name}
                  selected={name === method}
                  disabled={name === 'paper' && base !== 'none'}
                >
                  {t(`palettes_method_${name}`)}
                </option>
              ))}
            </select>
          </Field>
          <Field label={t('palettes_miner')}>
            <select name="miner">
              <option value="">{t('palettes_automatic')}</option>
              {MINERS.map((name) => (
                <option key={name} value={name} selected={name === miner}>
                  {t(MINER_TEXTS[name])}
                </option>
              ))}
            </select>
          </Field>
          <Field label={t('palettes_size')}>
            <input
              name="size"
              type="number"
              {...VOCABULARY_SIZES}
              placeholder={t('palettes_automatic')}
              defaultValue={String(vocabularySize ?? '')}
            />
          </Field>
        </div>
        <p class="muted">{t('palettes_advanced_hint')}</p>
        <div class="row">
          <button type="submit" class="button">
            {t('palettes_save_and_train')}
          </button>
        </div>
      </form>
    </details>
  );
}
