import type { WebDocument } from '../../core/document/document.ts';
import { sumOf } from '../../core/topics/space.ts';
import { remembered } from '../remembered.ts';
import { parsedPage, rate, tallied, wordsOf } from './parsed-page.ts';

/** The paper names most of these sets but lists none: the words are ours. */
const WORD_SETS = Object.values({
  help: 'faq faqs help support question questions answer answers troubleshooting howto guide manual',
  shop: 'buy cart basket checkout order price prices sale shipping delivery shop store stock discount',
  download: 'download downloads kb mb zip exe version freeware shareware install mirror license',
  discussion: 'forum forums thread threads reply replies post posts posted quote joined re wrote',
  months: `january february march april may june july august september october november december
    jan feb mar apr jun jul aug sep oct nov dec`,
  days: 'monday tuesday wednesday thursday friday saturday sunday mon tue wed thu fri today yesterday',
  countries: `america usa uk canada mexico brazil england britain ireland france germany italy spain
    netherlands sweden switzerland austria poland russia china japan korea india australia israel egypt`,
  firstNames: `james john robert michael david richard thomas paul peter george daniel chris steve andrew
    mary jennifer linda elizabeth susan sarah karen lisa anna maria laura emma`,
  surnames: 'smith johnson williams jones miller davis wilson anderson taylor moore martin lee wang chen',
  firstPerson: 'i me my mine myself',
  firstPersonPlural: 'we us our ours ourselves',
  secondPerson: 'you your yours yourself',
}).map(wordsOf);

/** Currency symbols, then each closed-class word set, by the word. */
export const wordSets = remembered((page: WebDocument): number[] => {
  const { text, words } = parsedPage(page);
  const counts = tallied(words);
  return [
    text.match(/\p{Sc}/gu)?.length,
    ...WORD_SETS.map((set) => sumOf(set.map((word) => counts.get(word) ?? 0))),
  ].map((count) => rate(count, words.length));
});
