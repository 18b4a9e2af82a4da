import browser, { type Runtime } from 'webextension-polyfill';
import type { WebDocument } from '../../core/document/document.ts';
import type { Label } from '../../messages/label.ts';
import { READING_PORT, type ResultsToRead, type ResultWasRead } from '../../reader/port.ts';
import { readResultPages } from '../../store/reading-setting.ts';

export interface RefineRequest {
  document: WebDocument;
  label: Label;
  visible: boolean;
}

/** From this probability on, a snippet is right so often that a visit to the site is not worth it. */
const CERTAIN_FROM = 0.95;
/** A stopped worker closes the port; one that keeps failing is given up on. */
const MOST_RECONNECTIONS = 5;

/** Addresses that gave nothing, so that labelling this result page again does not ask for them again. */
const unreadable = new Set<string>();

const urlOf = ({ address }: WebDocument): string => (address.kind === 'exact' ? address.url : '');

function isWorthReading({ document, label }: RefineRequest): boolean {
  const isCertain = label.sure && label.genres[0].p >= CERTAIN_FROM;
  return (
    urlOf(document) !== '' && !unreadable.has(urlOf(document)) && label.source === 'snippet' && !isCertain
  );
}

/** Above 0, which is that of work that nobody is waiting for. */
const priorityOf = ({ label, visible }: RefineRequest): number =>
  1 + (label.sure ? 0 : 2) + (visible ? 1 : 0);

/**
 * Has the pages of results read while "Read result pages" is on, and reports each better label with the
 * very document that was passed in. Aborting the signal or leaving the page cancels the fetches.
 */
export function refineResults(
  requests: RefineRequest[],
  onLabel: (document: WebDocument, label: Label) => void,
  signal: AbortSignal,
): void {
  const waiting = new Map(requests.filter(isWorthReading).entries());
  if (waiting.size === 0 || signal.aborted) return;
  let port: Runtime.Port | undefined;
  let reconnections = 0;

  function hangUp(): void {
    port?.disconnect();
    port = undefined;
  }

  function receive({ id, label }: ResultWasRead): void {
    const { document } = waiting.get(id) as RefineRequest;
    waiting.delete(id);
    if (waiting.size === 0) hangUp();
    if (label) onLabel(document, label);
    else unreadable.add(urlOf(document));
  }

  async function followSwitch(): Promise<void> {
    if (!(await readResultPages.get())) return hangUp();
    if (port || waiting.size === 0 || signal.aborted) return;
    port = browser.runtime.connect({ name: READING_PORT });
    port.onMessage.addListener((message) => receive(message as ResultWasRead));
    port.onDisconnect.addListener(() => {
      port = undefined;
      // An extension that was updated or removed leaves this script behind without an id.
      if (browser.runtime?.id && reconnections++ < MOST_RECONNECTIONS) followSwitch();
    });
    port.postMessage(
      [...waiting].map(([id, request]) => ({
        id,
        document: request.document,
        priority: priorityOf(request),
      })) satisfies ResultsToRead,
    );
  }

  const stopWatching = readResultPages.watch(followSwitch);
  addEventListener('pagehide', hangUp, { signal });
  signal.addEventListener('abort', () => {
    if (!browser.runtime?.id) return;
    stopWatching();
    hangUp();
  });
  followSwitch();
}
