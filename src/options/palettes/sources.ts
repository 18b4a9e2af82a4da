import { type Address, addressOf, UNKNOWN_ADDRESS, type WebDocument } from '../../core/document/document.ts';
import { PAGE_LIMIT } from '../../core/document/page-terms.ts';
import { InputError } from '../../core/input-error.ts';
import { BLOCKED } from '../../core/model/genres.ts';
import { decodeUtf8, readExamples } from '../../core/records/examples-file.ts';
import { inSlices } from '../../core/slices.ts';
import type { Example } from '../../core/training/example.ts';
import { mapInSteps } from '../../core/work.ts';
import { decodeHtml } from '../../reader/decode-html.ts';
import { draftOf } from '../../store/palettes/drafts.ts';
import type { LabelledDraft } from '../../store/palettes/examples.ts';
import { checkLimit, megabytes } from '../../store/palettes/limits.ts';
import { shippedModel } from '../../store/palettes/shipped-model.ts';

const HTML_FILE = /\.x?html?$/i;
/** What a browser saves beside a page, such as its frames and adverts. */
const PAGE_PARTS = /(_files|-Dateien)\/|(^|\/)\./;
const SAVED_FROM = /<!--\s*saved from url=\(\d+\)(\S+)/;

export async function draftsOf(examples: Example[]): Promise<LabelledDraft[]> {
  checkLimit('examples', examples.length);
  const shipped = await shippedModel();
  return inSlices(
    mapInSteps(examples, 1, (example) => ({
      ...draftOf(example, shipped),
      genre: example.genre,
      also: example.also,
    })),
  );
}

/** Addresses as people paste them: one a line, perhaps in a list or with a title beside it. */
export function pastedDocuments(text: string): WebDocument[] {
  const isAddress = (address: Address): boolean =>
    address.kind === 'exact' && /^https?:\/\/[^/@]+\.[^/.\d]{2}/.test(address.url);
  return text.split('\n').flatMap((line, index) => {
    const words = line.split(/\s+|[,;](?=https?:)/).map((word) => word.replace(/^["<]|[">,;]+$/g, ''));
    // In a title, "Node.js" would pass for an address, so those that are written out go first.
    const written = words.filter((word) => /^https?:\/\//i.test(word));
    const found = written.length > 0 ? written : words.filter((word) => isAddress(addressOf(word)));
    if (line.trim() && (found.length === 0 || found.some((word) => addressOf(word).kind !== 'exact')))
      throw new InputError('paste_address', `Line ${index + 1} holds no web address.`, index + 1);
    const title = words.filter((word) => !found.includes(word) && /\p{L}/u.test(word)).join(' ');
    return found.map((word) => ({ address: addressOf(word), title }));
  });
}

/** Saved pages, of the genre that `genreOf` finds for each. */
export async function savedPages(files: File[], genreOf: (file: File) => string): Promise<LabelledDraft[]> {
  const pages = files.filter(
    ({ name, size, webkitRelativePath }) =>
      HTML_FILE.test(name) && size > 0 && !PAGE_PARTS.test(webkitRelativePath),
  );
  if (pages.length === 0) throw new InputError('pages_none', 'There is no HTML file here.');
  checkLimit('examples', pages.length);
  const shipped = await shippedModel();
  const drafts: LabelledDraft[] = [];
  for (const file of pages) {
    const html = decodeHtml(new Uint8Array(await file.slice(0, PAGE_LIMIT).arrayBuffer()));
    const source = SAVED_FROM.exec(html.slice(0, 2000))?.[1];
    drafts.push({
      ...draftOf({ address: source ? addressOf(source) : UNKNOWN_ADDRESS, html }, shipped),
      genre: genreOf(file),
    });
  }
  return drafts;
}

/** The folder just inside the chosen one, or the chosen one itself for a file that lies there. */
export function folderOf({ webkitRelativePath }: File): string {
  const [chosen, inner] = webkitRelativePath.split('/').slice(0, -1);
  return inner ?? chosen;
}

/** JSON Lines or CSV. Records of walls and error pages teach no genre. */
export async function recordsIn(file: File): Promise<LabelledDraft[]> {
  checkLimit('file', megabytes(file.size));
  const examples = readExamples(decodeUtf8(new Uint8Array(await file.arrayBuffer())));
  if (examples.length === 0) throw new InputError('training_empty', 'There are no examples to learn from.');
  return draftsOf(examples.filter(({ genre }) => genre !== BLOCKED));
}
