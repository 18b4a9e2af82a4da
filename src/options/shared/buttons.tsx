import type { IconNode } from 'lucide';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Icon } from '../../ui/icon.tsx';

interface IconButtonProps {
  icon: IconNode;
  label: string;
  expanded?: boolean;
  onClick(): void;
}

export function IconButton({ icon, label, expanded, onClick }: IconButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class="button icon-button"
      aria-label={label}
      title={label}
      aria-expanded={expanded}
      onClick={onClick}
    >
      <Icon shape={icon} />
    </button>
  );
}

interface FileButtonProps {
  icon: IconNode;
  label: string;
  accept?: string;
  takes?: 'files' | 'folder';
  onPick(files: File[]): void;
}

export function FileButton({ icon, label, accept, takes, onPick }: FileButtonProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" class="button" onClick={() => input.current?.click()}>
        <Icon shape={icon} />
        {label}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        accept={accept}
        multiple={takes === 'files'}
        {...{ webkitdirectory: takes === 'folder' }}
        onChange={({ currentTarget }) => {
          const files = [...(currentTarget.files ?? [])];
          // Otherwise the same file, once mended, could not be picked again.
          currentTarget.value = '';
          if (files.length > 0) onPick(files);
        }}
      />
    </>
  );
}
