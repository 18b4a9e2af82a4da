import type { JSX } from 'preact';
import { TeachControls } from '../../ui/teach/controls.tsx';
import { PalettePicker } from '../../ui/teach/palette-picker.tsx';
import type { OpenPage } from '../open-page.ts';
import '../../ui/teach/teach.css';

export function PaletteSection({
  page: { read, palette, incognito },
}: {
  page: OpenPage;
}): JSX.Element | null {
  if (!read) return null;
  return (
    <section>
      <TeachControls document={read.document} label={read.label} palette={palette} incognito={incognito} />
    </section>
  );
}

/** The choice is stored, so a private window does not offer it. */
export function PaletteChoice({ page: { palette, incognito } }: { page: OpenPage }): JSX.Element | null {
  return incognito ? null : <PalettePicker palette={palette} />;
}
