import { Tokenizer, type TokenizerCallbacks } from 'htmlparser2';

/** The private parts of the tokenizer that its search for the next `<` or closing quote works on. */
interface Cursor {
  buffer: string;
  index: number;
}

/**
 * The tokenizer walks to the next character of interest one at a time, and scripts, styles and attribute
 * values are most of a page. The engine's own search gets there many times sooner. Should the library
 * rename the method, this one goes unused and only speed is lost.
 */
function fastForwardTo(this: Cursor, code: number): boolean {
  const found = this.buffer.indexOf(String.fromCharCode(code), this.index + 1);
  this.index = found < 0 ? this.buffer.length - 1 : found;
  return found >= 0;
}

class QuickTokenizer extends Tokenizer {}
Object.assign(QuickTokenizer.prototype, { fastForwardTo });

/** Runs htmlparser2's tokenizer over a whole page. Entities are left for the callbacks to decode. */
export function tokenize(html: string, callbacks: TokenizerCallbacks): void {
  const tokenizer = new QuickTokenizer({ decodeEntities: false }, callbacks);
  tokenizer.write(html);
  tokenizer.end();
}
