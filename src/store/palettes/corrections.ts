import { type Address, addressOf } from '../../core/document/document.ts';
import { InputError } from '../../core/input-error.ts';
import { keyOf, rowAt, rowsOf, transact } from './database.ts';
import type { Draft } from './drafts.ts';
import type { Edit } from './edit.ts';
import { addExamples, moveExample } from './examples.ts';
import { checkGenres } from './genres.ts';
import type { Row } from './rows.ts';
import { ruleFor, rulesCovering, type Scope, scopeOf } from './rules.ts';

const noRule = (): InputError =>
  new InputError('rule_address', 'This address does not name such a page, path or site.');

/** Says that a document is of a genre. It becomes an example; with a scope, a rule outranks the model there too. */
export async function correct(
  edit: Edit,
  palette: string,
  draft: Draft,
  genre: string,
  scope?: Scope,
): Promise<void> {
  await addExamples(edit, palette, [{ ...draft, genre }]);
  if (!scope) return;
  const id = ruleFor(draft.address, scope);
  if (!id) throw noRule();
  // A narrower rule would go on outranking the new one on the very page that it was made on.
  const covering = rulesCovering(draft.address);
  await edit.remove(
    'corrections',
    covering.slice(0, covering.indexOf(id)).map((rule) => [palette, rule]),
  );
  await edit.put('corrections', {
    palette,
    id,
    genre,
    title: draft.title,
    example: draft.id,
    added: Date.now(),
  });
}

/** The rule for an address that the user typed. A path is taken as deep as it was written. */
export function typedRule(scope: Scope, written: string): string {
  const address = addressOf(written.replace(/^\s*\*\.|\*\s*$/g, ''));
  const rule = /\s/.test(written.trim())
    ? undefined
    : rulesCovering(address).find((rule) => scopeOf(rule) === scope);
  if (!rule) throw noRule();
  return rule;
}

/** Stores a rule that was typed, in place of the rule `replaced` if it is an edit of that. */
export async function saveRule(
  edit: Edit,
  palette: string,
  id: string,
  genre: string,
  replaced = id,
): Promise<void> {
  await checkGenres(edit.transaction, palette, [genre]);
  const before = await rowAt(edit.transaction, 'corrections', [palette, replaced]);
  await edit.remove('corrections', [[palette, replaced]]);
  await edit.put('corrections', { added: Date.now(), ...before, palette, id, genre });
  if (before?.example && before.genre !== genre) await moveExample(edit, palette, before.example, genre);
}

/** Takes back a correction, and what it taught unless the page has since been corrected by itself. */
export async function deleteCorrection(edit: Edit, correction: Row<'corrections'>): Promise<void> {
  const { palette, example } = correction;
  await edit.remove('corrections', [keyOf(correction)]);
  if (example && !(await rowAt(edit.transaction, 'corrections', [palette, example])))
    await edit.remove('examples', [[palette, example]]);
}

/** Takes back the correction that decides at an address. */
export async function deleteCorrectionAt(edit: Edit, palette: string, address: Address): Promise<void> {
  for (const rule of rulesCovering(address)) {
    const correction = await rowAt(edit.transaction, 'corrections', [palette, rule]);
    if (correction) return deleteCorrection(edit, correction);
  }
}

export const listCorrections = (palette: string): Promise<Row<'corrections'>[]> =>
  transact('readonly', (transaction) => rowsOf(transaction, 'corrections', palette));
