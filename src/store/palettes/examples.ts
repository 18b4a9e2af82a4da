import type { Example } from '../../core/training/example.ts';
import { keyOf, rowAt, rowsOf, type Transaction, transact, within } from './database.ts';
import { canTeach, type Draft } from './drafts.ts';
import type { Edit } from './edit.ts';
import { checkGenres, ensureGenre } from './genres.ts';
import { checkLimit } from './limits.ts';
import type { Row } from './rows.ts';

export type LabelledDraft = Draft & Pick<Example, 'genre' | 'also'>;
export type StoredExample = Row<'examples'> & Example;

/** A page's correction shares its example's id, and must not go on saying otherwise. */
async function putExample(edit: Edit, example: Row<'examples'>): Promise<void> {
  const correction = await rowAt(edit.transaction, 'corrections', [example.palette, example.id]);
  if (correction) await edit.put('corrections', { ...correction, genre: example.genre });
  await edit.put('examples', example);
}

/** Adds examples, or fills in and moves those that are there already. Answers how many it stored. */
export async function addExamples(edit: Edit, palette: string, drafts: LabelledDraft[]): Promise<number> {
  const distinct = [...new Map(drafts.filter(canTeach).map((draft) => [draft.id, draft])).values()];
  checkLimit('examples', distinct.length);
  await checkGenres(
    edit.transaction,
    palette,
    distinct.map(({ genre }) => genre),
  );
  const add = async ({ body, ...draft }: LabelledDraft): Promise<void> => {
    const known = await rowAt(edit.transaction, 'examples', [palette, draft.id]);
    if (body) await edit.put('bodies', { palette, id: draft.id, ...body });
    const size = body ? (body.html ?? body.text ?? '').length : (known?.size ?? 0);
    await putExample(edit, {
      ...draft,
      palette,
      title: draft.title || known?.title,
      snippet: draft.snippet || known?.snippet,
      kind: known?.kind === 'page' ? 'page' : draft.kind,
      size,
      added: known?.added ?? Date.now(),
    });
  };
  await Promise.all(distinct.map(add));
  return distinct.length;
}

/** The same for examples that name their genres. Genres that the palette lacks are added. */
export async function addNamedExamples(
  edit: Edit,
  palette: string,
  drafts: LabelledDraft[],
): Promise<number> {
  const ids = new Map<string, string>();
  for (const { genre } of drafts)
    if (!ids.has(genre)) ids.set(genre, await ensureGenre(edit, palette, genre));
  const idOf = (label: string): string => ids.get(label) ?? label;
  return addExamples(
    edit,
    palette,
    drafts.map((draft) => ({ ...draft, genre: idOf(draft.genre), also: draft.also?.map(idOf) })),
  );
}

export async function moveExample(edit: Edit, palette: string, id: string, genre: string): Promise<void> {
  await checkGenres(edit.transaction, palette, [genre]);
  const example = await rowAt(edit.transaction, 'examples', [palette, id]);
  if (example) await putExample(edit, { ...example, genre, also: undefined });
}

export async function deleteExamples(edit: Edit, palette: string, ids: string[]): Promise<void> {
  for (const table of ['examples', 'corrections'] as const)
    await edit.remove(
      table,
      ids.map((id) => [palette, id]),
    );
}

/** Without their bodies. */
export const listExamples = (palette: string): Promise<Row<'examples'>[]> =>
  transact('readonly', (transaction) => rowsOf(transaction, 'examples', palette));

export const bodyOf = ({ palette, id }: Row<'examples'>): Promise<Row<'bodies'> | undefined> =>
  transact('readonly', (transaction) => rowAt(transaction, 'bodies', [palette, id]));

const EXAMPLES_AT_ONCE = 50;

/** Read a few at a time, so that neither tagging nor a correction waits for them all. */
export async function wholeExamples(palette: string): Promise<StoredExample[]> {
  const whole: StoredExample[] = [];
  async function readMore(transaction: Transaction): Promise<StoredExample[]> {
    const rest = within(palette, whole.at(-1)?.id);
    const examples = await transaction.objectStore('examples').getAll(rest, EXAMPLES_AT_ONCE);
    return Promise.all(
      examples.map(async (example) => ({
        ...example,
        ...(example.kind === 'page' && (await rowAt(transaction, 'bodies', keyOf(example)))),
      })),
    );
  }
  for (;;) {
    const more = await transact('readonly', readMore);
    whole.push(...more);
    if (more.length < EXAMPLES_AT_ONCE) return whole;
  }
}

/** Fills in an example that waited for its page, unless it has been deleted or replaced in the meantime. */
export async function completeExample(edit: Edit, palette: string, draft: Draft): Promise<void> {
  const known = await rowAt(edit.transaction, 'examples', [palette, draft.id]);
  if (known?.kind === 'unread') await addExamples(edit, palette, [{ ...draft, genre: known.genre }]);
}
