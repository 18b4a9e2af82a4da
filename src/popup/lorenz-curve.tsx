import type { JSX } from 'preact';
import { gini, lorenzCurve } from '../core/vocabulary/concentration.ts';
import { plural, t } from '../ui/text.ts';

const twoPlaces = new Intl.NumberFormat(undefined, { minimumFractionDigits: 2, maximumFractionDigits: 2 });

/** How unevenly core terms lie over the windows of a text. The shaded share of the triangle is the Gini value. */
export function LorenzCurve({ windows }: { windows: number[] }): JSX.Element | null {
  const counts = Int32Array.from(windows);
  const total = counts.reduce((sum, count) => sum + count, 0);
  if (total === 0) return null;
  const points = lorenzCurve(counts)
    .map((share, index) => `${(100 * index) / counts.length},${100 * (1 - share)}`)
    .join(' ');
  return (
    <figure class="lorenz">
      <svg role="img" aria-label={t('reader_lorenz')} viewBox="0 0 100 100">
        <polygon points={points} />
        <line x1="0" y1="100" x2="100" y2="0" />
        <polyline points={points} />
      </svg>
      <figcaption>
        <strong>{t('reader_gini', twoPlaces.format(gini(counts)))}</strong>
        <p class="muted">{plural('reader_spread', total)}</p>
      </figcaption>
    </figure>
  );
}
