import { stem } from 'porter2';
import { HASH_START, hashEnd, hashOf, hashStep } from './hash.ts';

// What each UTF-16 unit is, filled in as it is first met. A letter holds its lower case.
const SPACE = 1;
const DIGIT = 2;
const SIGN = 3;
const IDEOGRAPH = 4;
const characters = new Uint16Array(0x10000);

// ASCII is known from the start, which spares a short run of the program the Unicode tables.
characters.fill(SPACE, 0, 128).fill(DIGIT, 48, 58);
for (let code = 97; code <= 122; code++) characters[code] = characters[code - 32] = code;
for (const sign of '$?!:|%@#&=+([{"“·•—–›»★©®™？！：｜【') characters[sign.charCodeAt(0)] = SIGN;

function learnCharacter(code: number): number {
  const character = String.fromCharCode(code);
  if (/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー]/u.test(character)) characters[code] = IDEOGRAPH;
  else if (/[\p{L}\p{M}]/u.test(character)) characters[code] = character.toLowerCase().charCodeAt(0);
  else if (/\p{Nd}/u.test(character)) characters[code] = DIGIT;
  else characters[code] = /\p{Sc}/u.test(character) ? SIGN : SPACE;
  return characters[code];
}

const characterAt = (text: string, at: number): number => {
  const code = text.charCodeAt(at);
  return characters[code] || learnCharacter(code);
};

const [CAPITAL_LOOK, SMALL_LOOK, DIGIT_LOOK] = [...'Aa0'].map((character) => character.charCodeAt(0));

/** The code of "A" for any capital, of "a" for any other letter and of "0" for a digit. All else is itself. */
export function lookOf(text: string, at: number): number {
  const code = text.charCodeAt(at);
  const character = characterAt(text, at);
  if (character < IDEOGRAPH) return character === DIGIT ? DIGIT_LOOK : code;
  return character === IDEOGRAPH || character === code ? SMALL_LOOK : CAPITAL_LOOK;
}

// Stems by the hash of the word: pairs of word and stem, where a newcomer takes the place of its rival.
const STEM_SLOTS = 1 << 15;
const stems = new Int32Array(2 * STEM_SLOTS);
const LONGEST_STEMMED = 24;

/** A number says something by its length alone, and a year by being one. */
const NUMBER_TERMS = ['#', '##', '###', '####', '#####', '######', '#######', '########'].map((shape) =>
  hashOf(shape),
);
const YEAR_TERM = hashOf('#year');

/**
 * Steps through a text in place. A token is a run of letters, a pair of Chinese or Japanese characters,
 * a number, or a sign such as `?` or `€`.
 */
export class WordReader {
  text = '';
  start = 0;
  end = 0;
  /** The token's hash, whatever its letter case. */
  hash = 0;
  /** False for numbers and signs. */
  isWord = false;
  private stemmable = false;
  private position = 0;
  private limit = 0;

  read(text: string, start = 0, end = text.length): this {
    this.text = text;
    this.position = start;
    this.limit = end;
    return this;
  }

  next(): boolean {
    const { text, limit } = this;
    let at = this.position;
    let character = SPACE;
    for (; at < limit; at++) {
      character = characterAt(text, at);
      if (character !== SPACE) break;
    }
    if (at >= limit) return false;
    this.start = at;
    this.stemmable = character > IDEOGRAPH;
    this.isWord = character >= IDEOGRAPH;
    if (character <= IDEOGRAPH) return this.takeOther(character);
    let hash = hashStep(HASH_START, character);
    for (at++; at < limit; at++) {
      character = characterAt(text, at);
      if (character <= IDEOGRAPH) break;
      hash = hashStep(hash, character);
    }
    this.hash = hashEnd(hash);
    this.end = this.position = at;
    return true;
  }

  /** The hash of the token's stem. */
  term(): number {
    if (!this.stemmable) return this.hash;
    const slot = 2 * (this.hash & (STEM_SLOTS - 1));
    if (stems[slot] !== this.hash) {
      const word = this.written();
      stems[slot] = this.hash;
      stems[slot + 1] = word.length > LONGEST_STEMMED ? this.hash : hashOf(stem(word));
    }
    return stems[slot + 1];
  }

  /** The token as a string, in lower case. */
  written(): string {
    return this.text.slice(this.start, this.end).toLowerCase();
  }

  private takeOther(character: number): true {
    const { text, start, limit } = this;
    const isRun = (at: number): boolean => at < limit && characterAt(text, at) === character;
    let end = start + 1;
    if (character === DIGIT) {
      while (isRun(end)) end++;
      const isYear = end - start === 4 && (text.startsWith('20', start) || text.startsWith('19', start));
      this.hash = isYear ? YEAR_TERM : NUMBER_TERMS[Math.min(end - start, NUMBER_TERMS.length) - 1];
    } else {
      if (character === IDEOGRAPH && isRun(end)) end++;
      this.hash = hashOf(text, start, end);
    }
    this.end = end;
    // Pairs overlap, since nothing marks where a word ends.
    this.position = character === IDEOGRAPH && isRun(end) ? end - 1 : end;
    return true;
  }
}

/** The stemmed terms of a text's words, in order. */
export function termsOf(text: string): number[] {
  const terms: number[] = [];
  for (const reader = new WordReader().read(text); reader.next(); )
    if (reader.isWord) terms.push(reader.term());
  return terms;
}
