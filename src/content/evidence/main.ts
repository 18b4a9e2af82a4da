import { h, render } from 'preact';
import type { EvidenceToShow } from '../../reader/overlay-api.ts';
import { ShadowHost } from '../../ui/shadow-host.ts';
import { colourSchemeAt } from '../colour-scheme.ts';
import { bandsOf } from './bands.ts';
import { findTerms } from './find-terms.ts';
import styles from './overlay.css?inline';
import { Overlay } from './overlay.tsx';

let shown = new AbortController();

const hide = (): void => shown.abort();

/** The words are painted as a highlight, so no node of the page changes. Our one element stands outside its body. */
function show({ terms, genre, colour, highlight }: EvidenceToShow): void {
  hide();
  shown = new AbortController();
  const ranges = findTerms(new Set(terms));
  CSS.highlights.set(highlight, new Highlight(...ranges));

  const host = new ShadowHost('genrelens-evidence', styles);
  host.body.style.colorScheme = colourSchemeAt(document.body);
  const draw = (): void =>
    render(
      h(Overlay, { genre, colour, count: ranges.length, bands: bandsOf(ranges), onClose: hide }),
      host.body,
    );
  draw();
  document.documentElement.append(host.element);
  const resizes = new ResizeObserver(draw);
  resizes.observe(document.body);

  addEventListener('keydown', ({ key }) => key === 'Escape' && hide(), {
    capture: true,
    signal: shown.signal,
  });
  shown.signal.addEventListener('abort', () => {
    resizes.disconnect();
    CSS.highlights.delete(highlight);
    host.remove();
  });
}

// The script is injected each time that evidence is asked for, and the first copy stays in charge.
globalThis.evidenceOverlay ??= { show, hide };
