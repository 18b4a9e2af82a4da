import { hasBody, type WebDocument } from '../../core/document/document.ts';
import { hashOf } from '../../core/document/hash.ts';
import { PAGE_LIMIT, scanPage } from '../../core/document/page-terms.ts';
import { InputError } from '../../core/input-error.ts';
import { classify } from '../../core/model/classify.ts';
import type { Palette } from '../../core/model/palette.ts';
import { stripHtml } from '../../core/records/strip-html.ts';
import type { Row } from './rows.ts';
import { ruleFor } from './rules.ts';

const LONGEST_TEXT = 2000;
const LONGEST_ADDRESS = 20_000;

/** A document as it is stored. */
export interface Draft
  extends Pick<Row<'examples'>, 'id' | 'address' | 'title' | 'snippet' | 'type' | 'kind'> {
  body?: { html?: string; text?: string };
}

function withoutLogin(written: string): string {
  if (written.length > LONGEST_ADDRESS) throw new InputError('address_length', 'An address is too long.');
  return written.replace(/^(\w+:\/\/)[^/?#]*@/, '$1');
}

/** A document without its body. A page with an address is one example, however often it is added. */
export function snippetDraft(document: WebDocument, kind: Draft['kind'] = 'snippet'): Draft {
  const { address: given, html, text, type } = document;
  const address = given.kind === 'exact' ? { ...given, url: withoutLogin(given.url) } : given;
  const [title, snippet] = [document.title, document.snippet].map((field) => field?.slice(0, LONGEST_TEXT));
  const contents = [JSON.stringify(address), title, snippet, html, text].join('\n');
  const id =
    ruleFor(address, 'page') ?? `text ${hashOf(contents)} ${hashOf(`${contents.length}${contents}`)}`;
  return { id, address, title, snippet, type, kind };
}

/** A document with its page stripped. Of a wall or an error page, only what was known without it is kept. */
export function draftOf(document: WebDocument, shipped: Palette): Draft {
  if (!hasBody(document)) return snippetDraft(document);
  const { html, text, address, title } = document;
  const ownTitle = scanPage({ address, html, text }).head.title?.trim();
  if (classify(shipped, document).blocked)
    return snippetDraft({ ...document, title: title === ownTitle ? undefined : title }, 'blocked');
  const body = html === undefined ? { text: text?.slice(0, PAGE_LIMIT) } : { html: stripHtml(html) };
  return { ...snippetDraft({ ...document, title: title || ownTitle }, 'page'), body };
}

/** False for a wall whose address and title are unknown. */
export const canTeach = ({ address, title, snippet, body }: Draft): boolean =>
  address.kind !== 'unknown' || Boolean(title || snippet || body);
