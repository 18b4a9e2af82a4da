import { Download, Upload } from 'lucide';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { InputError } from '../../core/input-error.ts';
import { inSlices } from '../../core/slices.ts';
import { allSettings, replaceSettings } from '../../store/all-settings.ts';
import { allRows, replaceAllRows } from '../../store/palettes/backup.ts';
import { type Backup, readBackup, writeBackup } from '../../store/palettes/backup-file.ts';
import { edit, undo } from '../../store/palettes/edit.ts';
import { checkLimit, LIMITS, megabytes } from '../../store/palettes/limits.ts';
import { Icon } from '../../ui/icon.tsx';
import { saveFile } from '../../ui/save-file.ts';
import { plural, t } from '../../ui/text.ts';
import { FileButton } from '../shared/buttons.tsx';
import { type Note, useChanges, WithChanges } from '../shared/changes.tsx';
import { dateAndTime } from '../shared/words.ts';

async function save(): Promise<undefined> {
  const rows = await allRows();
  // A model takes megabytes, and those to go back to are not worth them.
  rows.models = rows.models.filter(({ id }) => id !== 'previous');
  const backup = { created: Date.now(), settings: await allSettings(), rows };
  const file = new Blob(await inSlices(writeBackup(backup)));
  // A file that could not be restored would be no backup.
  if (megabytes(file.size) > LIMITS.file)
    throw new InputError('backup_oversized', 'The backup is too large.', LIMITS.file);
  saveFile(`genrelens-backup-${new Date().toISOString().slice(0, 10)}.jsonl`, file, 'application/jsonl');
}

async function restore({ rows, settings }: Backup): Promise<Note> {
  const before = await allSettings();
  const { undo: token } = await edit((change) => replaceAllRows(change, rows));
  const takeBack = async (): Promise<void> => {
    await undo(token);
    await replaceSettings(before);
  };
  const isWhole = await replaceSettings(settings).catch(async (error) => {
    await takeBack();
    throw error;
  });
  return { text: t(isWhole ? 'backup_restored' : 'backup_restored_partly'), undo: takeBack };
}

function Cards(): JSX.Element {
  const { run, busy } = useChanges();
  const [preview, setPreview] = useState<Backup>();
  async function open(file: File): Promise<undefined> {
    setPreview(undefined);
    checkLimit('file', megabytes(file.size));
    setPreview(await inSlices(readBackup(await file.text())));
  }
  return (
    <>
      <section class="card">
        <h2>{t('backup_save_heading')}</h2>
        <p class="muted">{t('backup_save_hint')}</p>
        <div class="row">
          <button type="button" class="button primary" onClick={() => run(save)}>
            <Icon shape={Download} />
            {t('backup_save')}
          </button>
        </div>
      </section>
      <section class="card">
        <h2>{t('backup_restore_heading')}</h2>
        <p class="muted">{t('backup_restore_hint')}</p>
        <div class="row">
          <FileButton icon={Upload} label={t('backup_choose')} onPick={([file]) => run(() => open(file))} />
        </div>
        {preview && (
          <div class="stack inset">
            <h3>{t('backup_made', dateAndTime(preview.created))}</h3>
            <p role="status">
              {[
                plural('backup_palettes', preview.rows.palettes.length),
                plural('palettes_examples', preview.rows.examples.length),
                plural('corrections_count', preview.rows.corrections.length),
              ].join(' · ')}
            </p>
            <div class="row">
              <button
                type="button"
                class="button primary"
                disabled={busy}
                onClick={() => run(() => restore(preview).finally(() => setPreview(undefined)))}
              >
                {t('backup_restore')}
              </button>
              <button type="button" class="button" onClick={() => setPreview(undefined)}>
                {t('palettes_cancel')}
              </button>
            </div>
          </div>
        )}
      </section>
    </>
  );
}

export function BackupView(): JSX.Element {
  return (
    <WithChanges>
      <h1>{t('view_backup')}</h1>
      <Cards />
    </WithChanges>
  );
}
