/** Control characters could move the cursor or retitle the window, and direction marks reorder a line. */
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** Text from a page or a file as one line that a terminal shows and does not obey. */
export const printable = (text: string): string =>
  text.replace(/[\t\n\r]+/g, ' ').replace(UNPRINTABLE, escaped);

/** One line of JSON that is just as harmless, and parses to the same value. */
export const jsonLine = (value: unknown): string =>
  `${JSON.stringify(value).replace(UNPRINTABLE, escaped)}\n`;

export const percent = (share: number): string => `${Math.round(100 * share)}%`;
