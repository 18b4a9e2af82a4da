import type { JSX } from 'preact';
import type { PaletteSummary } from '../../messages/label.ts';
import { send } from '../../messages/send.ts';
import { paletteName, t } from '../text.ts';
import { useAction } from '../use-action.tsx';
import { useAsync } from '../use-async.ts';

export function PalettePicker({ palette }: { palette: PaletteSummary }): JSX.Element {
  const { value: palettes = [palette] } = useAsync(() => send('paletteNames', {}), [palette.revision]);
  const { run, failure } = useAction();
  return (
    <div class="teach-picker">
      <label class="teach-line">
        {t('palettes_palette')}
        <select
          value={palette.id}
          onChange={({ currentTarget }) => run(() => send('switchPalette', { palette: currentTarget.value }))}
        >
          {palettes.map((choice) => (
            <option key={choice.id} value={choice.id}>
              {paletteName(choice)}
            </option>
          ))}
        </select>
      </label>
      {failure}
    </div>
  );
}
