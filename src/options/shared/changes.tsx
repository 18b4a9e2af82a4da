import { X } from 'lucide';
import { type ComponentChildren, createContext, type JSX } from 'preact';
import { useContext, useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { send } from '../../messages/send.ts';
import { labelsRevision } from '../../store/labels-revision.ts';
import { type Edit, edit, undo } from '../../store/palettes/edit.ts';
import { Icon } from '../../ui/icon.tsx';
import { errorText, t } from '../../ui/text.ts';
import { useAsync } from '../../ui/use-async.ts';

export interface Note {
  text: string;
  failed?: boolean;
  undo?(): Promise<unknown>;
}

interface Changes {
  /** Counts the changes that this or any other tab has made. */
  revision: number;
  busy: boolean;
  /** Starts `work` at once, tells the background, and shows the note that it answers with, or its failure. */
  run(work: () => Promise<Note | undefined>): Promise<void>;
}

const Context = createContext<Changes>({ revision: 0, busy: false, run: async () => {} });
export const useChanges = (): Changes => useContext(Context);

/** Makes an edit, and the note that offers to undo it. */
export async function undoable<Result>(
  work: (edit: Edit) => Promise<Result>,
  text: string | ((result: Result) => string),
  onStored?: (result: Result) => void,
): Promise<Note> {
  const { result, undo: token } = await edit(work);
  onStored?.(result);
  return { text: typeof text === 'string' ? text : text(result), undo: () => undo(token) };
}

/** Something from the database, read again after every change. */
export function useStored<Value>(
  load: () => Promise<Value>,
  inputs: unknown[] = [],
): { value?: Value; error?: unknown } {
  return useAsync(load, [useChanges().revision, ...inputs]);
}

/** Gives a view one place in which every change is confirmed, undone or reported as failed. */
export function WithChanges({ children }: { children: ComponentChildren }): JSX.Element {
  const [revision, setRevision] = useState(0);
  const [running, setRunning] = useState(0);
  const [note, setNote] = useState<Note>();
  const refresh = (): void => setRevision((count) => count + 1);
  useLayoutEffect(() => labelsRevision.watch(refresh), []);
  // When the control that was used is gone, as after deleting, the keyboard carries on at the note.
  const used = useRef<Element | null>(null);
  const toast = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const rescueFocus = (): void => {
      if (used.current?.isConnected !== false) return;
      used.current = null;
      if (document.activeElement === document.body) toast.current?.focus();
    };
    const observer = new MutationObserver(rescueFocus);
    if (note) observer.observe(document.body, { childList: true, subtree: true });
    rescueFocus();
    return () => observer.disconnect();
  }, [note]);

  async function run(work: () => Promise<Note | undefined>): Promise<void> {
    used.current = document.activeElement;
    setRunning((count) => count + 1);
    setNote(undefined);
    const outcome = await work().catch((error): Note => ({ text: errorText(error), failed: true }));
    if (!outcome?.failed) await send('palettesChanged', {}).catch(refresh);
    setNote(outcome);
    setRunning((count) => count - 1);
  }
  const takeBack = async (): Promise<Note> => {
    await note?.undo?.();
    return { text: t('teach_undone') };
  };

  return (
    <Context.Provider value={{ revision, busy: running > 0, run }}>
      {children}
      <div role="status" class="toast-place" ref={toast} tabIndex={-1}>
        {note && (
          <div class={note.failed ? 'toast failed' : 'toast'}>
            <p role={note.failed ? 'alert' : undefined}>{note.text}</p>
            {note.undo && (
              <button type="button" class="button quiet" onClick={() => run(takeBack)}>
                {t('teach_undo')}
              </button>
            )}
            <button
              type="button"
              class="button quiet"
              aria-label={t('palettes_dismiss')}
              onClick={() => setNote(undefined)}
            >
              <Icon shape={X} />
            </button>
          </div>
        )}
        {running > 0 && <p class="toast slow">{t('palettes_working')}</p>}
      </div>
    </Context.Provider>
  );
}
