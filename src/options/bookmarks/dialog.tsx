import { X } from 'lucide';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import type { Catalogue } from '../../store/bookmarks/catalogue.ts';
import { t } from '../../ui/text.ts';
import { useAction } from '../../ui/use-action.tsx';
import { IconButton } from '../shared/buttons.tsx';

interface Props {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

/** Modal for as long as it is rendered. */
export function Dialog({ title, onClose, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it hands the focus back.
    return () => element?.close();
  }, []);
  return (
    <dialog ref={dialog} class="card bookmark-dialog" aria-labelledby={heading} onClose={onClose}>
      <div class="line">
        <h2 id={heading} class="grow" dir="auto">
          {title}
        </h2>
        <IconButton icon={X} label={t('bookmarks_close')} onClick={onClose} />
      </div>
      {children}
    </dialog>
  );
}

/** The catalogue is the one that was on show when the dialog opened, so nothing changes under the user's eyes. */
export interface FolderDialogProps {
  catalogue: Catalogue;
  folder: number;
  onClose(): void;
}

interface TickProps {
  checked: boolean;
  isPartly?: boolean;
  onChange(checked: boolean): void;
  children: ComponentChildren;
}

export function Tick({ checked, isPartly = false, onChange, children }: TickProps): JSX.Element {
  return (
    <label class="line grow tick">
      <input
        type="checkbox"
        checked={checked}
        indeterminate={isPartly}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      <span class="grow">{children}</span>
    </label>
  );
}

interface ConfirmProps {
  label: string;
  isReady: boolean;
  work(): Promise<unknown>;
  onClose(): void;
}

/** The foot of a dialog, which closes when the work has succeeded. */
export function Confirm({ label, isReady, work, onClose }: ConfirmProps): JSX.Element {
  const { run, busy, failure } = useAction();
  return (
    <div class="stack dialog-foot">
      {failure}
      <div class="row">
        <button
          type="button"
          class="button primary"
          disabled={busy || !isReady}
          onClick={() => run(() => work().then(onClose))}
        >
          {label}
        </button>
        <button type="button" class="button" onClick={onClose}>
          {t('palettes_cancel')}
        </button>
      </div>
    </div>
  );
}
