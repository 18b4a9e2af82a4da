/** From the start of a request to the last byte, redirects included. */
export const DEADLINE_MS = 10_000;
export const MOST_AT_ONCE = 6;
export const MOST_PER_HOST = 2;
/** The longest wait for a busy host. With the deadline, it stays under the 30 s after which an idle worker stops. */
export const PATIENCE_MS = 10_000;
