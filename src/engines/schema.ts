import * as v from 'valibot';
import { InputError } from '../core/input-error.ts';
import type { EngineDescription } from './description.ts';

/** Some fifteen times the size of Google's description, in characters. */
export const LONGEST_DESCRIPTION = 100_000;

/** What a field must be. Each is also the end of an error's code. */
const EXPECTED = {
  missing: 'is missing',
  unknown: 'is not a field of a description',
  type: 'has the wrong type',
  length: 'is empty or too long',
  word: 'may hold only letters, digits, "-" and "_"',
  site: 'must be a site such as https://search.example.org',
  path: 'must be a path such as /search?*',
  selector: 'is not a CSS selector',
  position: 'must be beforebegin, afterbegin, beforeend or afterend',
};
type Problem = keyof typeof EXPECTED;

/** A wildcard may stand only before a whole domain, so that no description asks for every site. */
const SITE = /^https?:\/\/(\*\.(?=[^.]+\.[a-z]))?[a-z\d]([a-z\d.-]*[a-z\d])?(:\d+)?$/;

function isSite(site: string): boolean {
  const plain = site.replace('*.', '');
  return SITE.test(site) && URL.parse(plain)?.origin === plain;
}

const list = <Item extends v.GenericSchema>(
  item: Item,
  least = 0,
): v.GenericSchema<unknown, v.InferOutput<Item>[]> =>
  v.pipe(v.array(item), v.minLength(least, 'length'), v.maxLength(300, 'length'));

/** Only a page can tell a selector from other text, so the worker's check leaves that out. */
export function descriptionSchema(
  isSelector: (text: string) => boolean = () => true,
): v.GenericSchema<unknown, EngineDescription> {
  const Text = v.pipe(v.string(), v.trim(), v.nonEmpty('length'), v.maxLength(2000, 'length'));
  const Word = v.pipe(Text, v.regex(/^[\w-]{1,40}$/, 'word'));
  const Selector = v.pipe(Text, v.check(isSelector, 'selector'));
  const slot = {
    at: Selector,
    position: v.picklist(['beforebegin', 'afterbegin', 'beforeend', 'afterend'], 'position'),
  };
  const Site = v.pipe(
    Text,
    v.transform((site) => site.toLowerCase().replace(/\/\*?$/, '')),
    v.check(isSite, 'site'),
  );
  return v.strictObject({
    id: v.pipe(Word, v.toLowerCase()),
    name: v.pipe(Text, v.maxLength(40, 'length')),
    sites: list(Site, 1),
    paths: v.pipe(list(v.pipe(Text, v.regex(/^\/[!"$-~]*$/, 'path')), 1), v.maxLength(20, 'length')),
    queryParameter: Word,
    webOnly: v.optional(v.record(Word, list(Text))),
    except: v.optional(list(Text)),
    titles: list(Selector, 1),
    skip: v.optional(Selector),
    container: v.optional(Selector),
    snippet: v.optional(list(Selector)),
    shownAddress: v.optional(Selector),
    siteName: v.optional(Selector),
    noise: v.optional(Selector),
    wrappers: v.optional(
      list(v.strictObject({ link: Text, parameters: list(Word), base64After: v.optional(v.string()) })),
    ),
    recordAttribute: v.optional(v.pipe(Word, v.regex(/^[a-z]/i, 'word'))),
    tag: v.optional(list(v.strictObject({ ...slot, corner: v.optional(v.boolean()) }))),
    bar: v.optional(list(v.strictObject(slot))),
    column: v.optional(v.strictObject({ at: Selector, inset: v.optional(v.pipe(v.number(), v.finite())) })),
    empty: v.optional(Selector),
    next: v.optional(Selector),
    tabs: v.optional(
      v.strictObject({ forums: v.optional(Text), news: v.optional(Text), videos: v.optional(Text) }),
    ),
  });
}

function problemOf(issue: v.BaseIssue<unknown>): Problem {
  if (Object.hasOwn(EXPECTED, issue.message)) return issue.message as Problem;
  if (issue.expected === 'never') return 'unknown';
  return issue.input === undefined ? 'missing' : 'type';
}

export function refuseOversized(size: number): void {
  if (size > LONGEST_DESCRIPTION)
    throw new InputError('engine_oversized', 'The description is too long.', LONGEST_DESCRIPTION / 1000);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch (error) {
    const { message } = error as SyntaxError;
    throw new InputError('engine_json', `The description is not JSON: ${message}`, message);
  }
}

/** Reads a description as a user wrote it, or names the first field that is wrong. */
export function parseDescription(text: string, isSelector: (text: string) => boolean): EngineDescription {
  refuseOversized(text.length);
  const data = parseJson(text);
  if (typeof data !== 'object' || !data || Array.isArray(data))
    throw new InputError('engine_foreign', 'A description is one JSON object.');
  const parsed = v.safeParse(descriptionSchema(isSelector), data, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const [field, problem] = [v.getDotPath(issue)?.slice(0, 60) ?? '', problemOf(issue)];
  throw new InputError(`engine_${problem}`, `"${field}" ${EXPECTED[problem]}.`, field);
}

/** The text to edit. The sites come last, since they may run to many lines. */
export const formatDescription = ({ sites, ...rest }: EngineDescription): string =>
  JSON.stringify({ ...rest, sites }, null, 2);
