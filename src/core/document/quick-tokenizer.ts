import { Tokenizer, type TokenizerCallbacks } from 'htmlparser2';

// The tokenizer takes a turn of its state machine for every character. The methods below replace private
// ones, and pass in one step over what changes no state. Should the library rename one, it goes unused
// and only speed is lost.

/** The private parts of the tokenizer that say where it stands. */
interface Cursor {
  buffer: string;
  index: number;
}

type State = (this: Cursor, code: number) => void;

/** Scripts, styles and attribute values are most of a page, and the engine's own search is the quickest way past them. */
function fastForwardTo(this: Cursor, code: number): boolean {
  const found = this.buffer.indexOf(String.fromCharCode(code), this.index + 1);
  this.index = found < 0 ? this.buffer.length - 1 : found;
  return found >= 0;
}

const [HYPHEN, GREATER_THAN] = [0x2d, 0x3e];

/** Moves on to the first character that might end a name, and gives it. */
function skipName(cursor: Cursor, first: number): number {
  const { buffer } = cursor;
  let [at, code] = [cursor.index, first];
  while ((code > GREATER_THAN || code === HYPHEN) && at + 1 < buffer.length) code = buffer.charCodeAt(++at);
  cursor.index = at;
  return code;
}

const { stateInTagName, stateInClosingTagName, stateInAttributeName } =
  Tokenizer.prototype as unknown as Record<string, State>;

class QuickTokenizer extends Tokenizer {}
Object.assign(QuickTokenizer.prototype, {
  fastForwardTo,
  stateInTagName(this: Cursor, code: number): void {
    stateInTagName.call(this, skipName(this, code));
  },
  stateInClosingTagName(this: Cursor, code: number): void {
    stateInClosingTagName.call(this, skipName(this, code));
  },
  stateInAttributeName(this: Cursor, code: number): void {
    stateInAttributeName.call(this, skipName(this, code));
  },
});

/** Runs htmlparser2's tokenizer over a whole page. Entities are left for the callbacks to decode. */
export function tokenize(html: string, callbacks: TokenizerCallbacks): void {
  const tokenizer = new QuickTokenizer({ decodeEntities: false }, callbacks);
  tokenizer.write(html);
  tokenizer.end();
}
