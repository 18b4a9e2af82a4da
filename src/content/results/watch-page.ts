import { BAR, isOurHost, TAG } from './hosts.ts';

/** While a page streams in, an element is whole only once something follows it. */
export function isFullyParsed(element: Element): boolean {
  if (document.readyState !== 'loading') return true;
  for (let at: Element | null = element; at && at !== document.body; at = at.parentElement)
    if (at.nextSibling) return true;
  return false;
}

/** While a page streams in, frames may be rare, so it is also read between them, but no more often than this. */
const STREAMING_PAUSE_MS = 30;

const TELLING = `a, ${TAG}, ${BAR}`;

const isTelling = (node: Node): boolean =>
  node instanceof Element && (node.matches(TELLING) || node.querySelector(TELLING) !== null);

const isOurInsertion = ({ addedNodes, removedNodes }: MutationRecord): boolean =>
  addedNodes.length === 1 && removedNodes.length === 0 && isOurHost(addedNodes[0]);

interface Watcher {
  /** Whether a node lies within a known result. */
  isInResult(node: Node): boolean;
  onResults(when: 'now' | 'next frame'): void;
  onTheme(): void;
}

/** Reports changes that may concern results. A clock, or an AI answer being written out, does not. */
export function watchPage({ isInResult, onResults, onTheme }: Watcher, signal: AbortSignal): void {
  const concernsResults = ({ target, addedNodes, removedNodes }: MutationRecord): boolean =>
    [...addedNodes, ...removedNodes].some(isTelling) || isInResult(target);
  let lastRead = 0;
  const content = new MutationObserver((records) => {
    const streaming = document.readyState === 'loading';
    if (!records.some((record) => !isOurInsertion(record) && (streaming || concernsResults(record)))) return;
    const due = streaming && performance.now() - lastRead > STREAMING_PAUSE_MS;
    onResults(due ? 'now' : 'next frame');
    if (due) lastRead = performance.now();
  });
  content.observe(document, { childList: true, characterData: true, subtree: true });

  const theme = new MutationObserver(onTheme);
  function onParsed(): void {
    for (const element of [document.documentElement, document.body])
      if (element) theme.observe(element, { attributes: true });
    // The worker can then label while the browser lays the page out.
    onResults('now');
  }
  if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', onParsed, { signal });
  else onParsed();
  // A style sheet that comes late may be the one that paints the ground.
  addEventListener('load', onTheme, { signal });
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', onTheme, { signal });

  signal.addEventListener('abort', () => {
    content.disconnect();
    theme.disconnect();
  });
}
