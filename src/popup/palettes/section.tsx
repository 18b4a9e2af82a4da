import type { JSX } from 'preact';
import { TeachControls } from '../../ui/teach/controls.tsx';
import { PalettePicker } from '../../ui/teach/palette-picker.tsx';
import type { OpenPage } from '../open-page.ts';
import '../../ui/teach/teach.css';

export function PaletteSection({ page: { read, palette, incognito } }: { page: OpenPage }): JSX.Element {
  return (
    <section class="stack">
      {read && (
        <TeachControls document={read.document} label={read.label} palette={palette} incognito={incognito} />
      )}
      <PalettePicker palette={palette} />
    </section>
  );
}
