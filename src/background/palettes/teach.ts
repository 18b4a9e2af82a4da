import * as v from 'valibot';
import { addressOf } from '../../core/document/document.ts';
import { PAGE_LIMIT } from '../../core/document/page-terms.ts';
import { InputError } from '../../core/input-error.ts';
import { newId } from '../../messages/id.ts';
import { SnippetSchema } from '../../messages/schemas.ts';
import { activePaletteId } from '../../store/palettes/active-id.ts';
import { correct } from '../../store/palettes/corrections.ts';
import { isBuiltIn } from '../../store/palettes/definitions.ts';
import { draftOf, snippetDraft } from '../../store/palettes/drafts.ts';
import { edit } from '../../store/palettes/edit.ts';
import { addNamedExamples } from '../../store/palettes/examples.ts';
import { ensureGenre } from '../../store/palettes/genres.ts';
import { createEmptyPalette, duplicatePalette } from '../../store/palettes/palettes.ts';
import { SCOPES } from '../../store/palettes/rules.ts';
import { refuseSearches } from '../../store/palettes/searches.ts';
import { shippedModel } from '../../store/palettes/shipped-model.ts';
import { t } from '../../ui/text.ts';

export const Name = v.pipe(v.string(), v.maxLength(200));

export const LessonSchema = v.object({
  palette: Name,
  document: v.object({
    ...SnippetSchema.entries,
    type: v.optional(Name),
    html: v.optional(v.pipe(v.string(), v.maxLength(PAGE_LIMIT))),
  }),
  /** A genre's id, or a genre to be made: in this palette, or as the first of a new one. */
  genre: v.union([Name, v.object({ name: Name, newPalette: v.boolean() })]),
  /** Without one, the document only becomes an example. */
  scope: v.optional(v.picklist(SCOPES)),
  /** The popup's sender does not tell. */
  incognito: v.optional(v.boolean()),
});
type Lesson = v.InferOutput<typeof LessonSchema>;

export function refuseIfPrivate(incognito: boolean | undefined): void {
  if (incognito) throw new InputError('private_window', 'Nothing is stored from a private window.');
}

/** A new genre for a built-in palette goes into a copy, which is in use from then on. */
async function placeOf(
  { palette: shown, genre }: Lesson,
  id: string,
): Promise<{ palette: string; genre: string }> {
  if (typeof genre === 'string') return { palette: shown, genre };
  const { result } = await edit(async (change) => {
    let palette = shown;
    if (genre.newPalette) palette = await createEmptyPalette(change, t('palettes_new_name'));
    else if (isBuiltIn(shown)) palette = await duplicatePalette(change, shown, t('palettes_extended_name'));
    return { palette, genre: await ensureGenre(change, palette, genre.name) };
  }, `${id} place`);
  await activePaletteId.set(result.palette);
  return result;
}

/** Stores "This is a …", and answers with the token that undoes it. */
export async function teach(lesson: Lesson, id = newId()): Promise<string> {
  const { document, scope, incognito } = lesson;
  refuseIfPrivate(incognito);
  await refuseSearches([document]);
  const draft = draftOf(document, await shippedModel());
  const { palette, genre } = await placeOf(lesson, id);
  return (await edit((change) => correct(change, palette, draft, genre, scope), id)).undo;
}

export const NewPaletteSchema = v.object({
  name: v.string(),
  genres: v.pipe(
    v.array(
      v.object({ name: v.string(), examples: v.array(v.object({ url: v.string(), title: v.string() })) }),
    ),
    v.nonEmpty(),
  ),
});

/** Answers with the new palette's id. It is not put in use. */
export async function createPaletteFromExamples(
  { name, genres }: v.InferOutput<typeof NewPaletteSchema>,
  id: string,
): Promise<string> {
  const drafts = genres.flatMap(({ name: genre, examples }) =>
    examples.map(({ url, title }) => ({ ...snippetDraft({ address: addressOf(url), title }), genre })),
  );
  const { result } = await edit(async (change) => {
    const palette = await createEmptyPalette(change, name);
    for (const genre of genres) await ensureGenre(change, palette, genre.name);
    await addNamedExamples(change, palette, drafts);
    return palette;
  }, id);
  return result;
}
