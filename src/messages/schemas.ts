import * as v from 'valibot';

/** Longer than any real title, snippet or address. */
const Field = v.pipe(v.string(), v.maxLength(20_000));

export const AddressSchema = v.variant('kind', [
  v.object({ kind: v.literal('exact'), url: Field }),
  v.object({ kind: v.literal('host'), host: Field, trail: v.optional(Field) }),
  v.object({ kind: v.literal('unknown'), siteName: v.optional(Field) }),
]);

/** A search result or a bookmark: a document without its HTML. */
export const SnippetSchema = v.object({
  address: AddressSchema,
  title: v.optional(Field),
  snippet: v.optional(Field),
});

export const NoRequest = v.object({});
