import { LocateFixed, X } from 'lucide';
import type { JSX } from 'preact';
import type { EvidenceToShow } from '../../reader/overlay-api.ts';
import { Icon } from '../../ui/icon.tsx';
import { plural, t } from '../../ui/text.ts';

interface Props extends Pick<EvidenceToShow, 'genre' | 'colour'> {
  count: number;
  bands: Range[][];
  onClose(): void;
}

/** The strip beside the scroll bar, and a legend that says what the marks are. */
export function Overlay({ genre, colour, count, bands, onClose }: Props): JSX.Element {
  const most = Math.max(1, ...bands.map((band) => band.length));
  const densest = bands.find((band) => band.length === most);
  return (
    <aside aria-label={t('reader_overlay')} style={{ '--genre': colour }}>
      {densest && (
        <div class="strip" role="img" aria-label={t('reader_strip')}>
          {bands.map((band, index) => (
            <div key={index} style={{ '--share': band.length / most }} />
          ))}
        </div>
      )}
      <div class="legend">
        <p role="status">{plural('reader_marked', count, genre)}</p>
        {densest && (
          <button
            type="button"
            title={t('reader_densest')}
            aria-label={t('reader_densest')}
            onClick={() => densest[0].startContainer.parentElement?.scrollIntoView({ block: 'center' })}
          >
            <Icon shape={LocateFixed} />
          </button>
        )}
        <button type="button" title={t('reader_hide')} aria-label={t('reader_hide')} onClick={onClose}>
          <Icon shape={X} />
        </button>
      </div>
    </aside>
  );
}
