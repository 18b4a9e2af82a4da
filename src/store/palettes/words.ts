import { InputError } from '../../core/input-error.ts';
import type { Edit } from './edit.ts';
import { changeGenre } from './genres.ts';
import { LONGEST_NAME } from './limits.ts';
import { changePalette, ownDefinition } from './palettes.ts';

function checkedWord(written: string): string {
  const word = written.trim().toLowerCase();
  if (!/^\S*\p{L}\S*$/u.test(word) || word.length > LONGEST_NAME)
    throw new InputError('one_word', 'Enter a single word.');
  return word;
}

const without = (words: string[], word: string): string[] => words.filter((other) => other !== word);

/** Leaves a word to the miner again: it is neither banned nor pinned to `genre`. */
export async function releaseWord(edit: Edit, palette: string, word: string, genre: string): Promise<void> {
  await changePalette(edit, palette, ({ banned }) => ({ banned: without(banned, word) }));
  await changeGenre(edit, palette, genre, ({ pinned }) => ({ pinned: without(pinned, word) }));
}

export async function pinWord(edit: Edit, palette: string, genre: string, written: string): Promise<void> {
  const word = checkedWord(written);
  await releaseWord(edit, palette, word, genre);
  await changeGenre(edit, palette, genre, ({ pinned }) => ({ pinned: [...pinned, word] }));
}

export async function banWord(edit: Edit, palette: string, written: string): Promise<void> {
  const word = checkedWord(written);
  for (const { id, pinned } of (await ownDefinition(edit, palette)).genres)
    if (pinned.includes(word)) await releaseWord(edit, palette, word, id);
  await changePalette(edit, palette, ({ banned }) => ({ banned: [...without(banned, word), word] }));
}
