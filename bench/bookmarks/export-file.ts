import { seededRandom } from '../../src/core/random.ts';

const SYLLABLES = 'ba co di fu ga he ji ko lu ma ne po qui ra se ti vo wa xe zu'.split(' ');
const PAGES = [
  (words: string[]) => [`en.wikipedia.org/wiki/${words[0]}`, `${words[0]} ${words[1]} - Wikipedia`],
  (words: string[]) => [
    `www.reddit.com/r/${words[0]}/comments/1a2b3c/${words.join('_')}`,
    `${words.join(' ')}?`,
  ],
  (words: string[]) => [`shop.${words[3]}.example/products/${words.join('-')}`, `Buy ${words.join(' ')}`],
  (words: string[]) => [`docs.${words[3]}.example/guide/${words[0]}`, `How to ${words.join(' ')}`],
  (words: string[]) => [`${words[3]}.example/blog/2024/05/${words.join('-')}`, words.join(' ')],
];
const BRANCHES = 8;

/** A Netscape file of made-up links, in topic and genre folders of `folderSize`, nested eight to a parent. */
export function exportFile(count: number, folderSize = 25): string {
  const random = seededRandom(count);
  const wordOf = (rank: number): string =>
    [...rank.toString(20)].map((digit) => SYLLABLES[Number.parseInt(digit, 20)]).join('');
  // Few words are frequent and many are rare, as in real titles.
  const anyWord = (): string => wordOf(Math.floor(100_000 ** random()) + 20);
  let folders = 0;

  function links(size: number, folder: number): string {
    const isTopic = folder % 2 === 0;
    return Array.from({ length: size }, () => {
      const words = [isTopic ? wordOf(1000 + folder) : anyWord(), ...Array.from({ length: 6 }, anyWord)];
      const [address, title] =
        PAGES[isTopic ? Math.floor(random() * PAGES.length) : folder % PAGES.length](words);
      return `<DT><A HREF="https://${address}" ADD_DATE="1700000000">${title}</A>\n`;
    }).join('');
  }

  function list(size: number): string {
    if (size <= folderSize) return `<DL><p>\n${links(size, folders++)}</DL><p>\n`;
    const part = Math.max(folderSize, Math.ceil(size / BRANCHES / folderSize) * folderSize);
    const sizes = Array.from({ length: Math.ceil(size / part) }, (_, at) => Math.min(part, size - at * part));
    return `<DL><p>\n${sizes.map((each) => `<DT><H3>${anyWord()}</H3>\n${list(each)}`).join('')}</DL><p>\n`;
  }

  return `<!DOCTYPE NETSCAPE-Bookmark-file-1>\n<H1>Bookmarks</H1>\n${list(count)}`;
}
