import type { JSX } from 'preact';
import { WithChanges } from '../shared/changes.tsx';
import { PaletteList } from './list.tsx';
import { PalettePage } from './page.tsx';
import './palettes.css';

/** The list at `#palettes`, and one palette at `#palettes/<id>`. */
export function PalettesView({ id }: { id?: string }): JSX.Element {
  return <WithChanges>{id ? <PalettePage key={id} id={id} /> : <PaletteList />}</WithChanges>;
}
