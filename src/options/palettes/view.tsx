import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { WithChanges } from './changes.tsx';
import { PaletteList } from './list.tsx';
import { PalettePage } from './page.tsx';

const paletteInAddress = (): string | undefined => location.hash.split('/')[1];

/** The list at `#palettes`, and one palette at `#palettes/<id>`. */
export function PalettesView(): JSX.Element {
  const [id, setId] = useState(paletteInAddress);
  useEffect(() => {
    const follow = (): void => {
      setId(paletteInAddress());
      scrollTo(0, 0);
    };
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  return <WithChanges>{id ? <PalettePage key={id} id={id} /> : <PaletteList />}</WithChanges>;
}
