import english from 'wink-eng-lite-web-model';
import winkNLP from 'wink-nlp';
import type { WebDocument } from '../../core/document/document.ts';
import { remembered } from '../remembered.ts';
import { parsedPage, rate, tallied } from './parsed-page.ts';

/** The universal word classes, each with a letter, so that a regular expression can match a phrase. */
const LETTERS: Record<string, string> = {
  NOUN: 'n',
  PROPN: 'N',
  VERB: 'v',
  AUX: 'x',
  ADJ: 'j',
  ADV: 'r',
  PRON: 'o',
  DET: 'd',
  ADP: 'p',
  PART: 't',
  CCONJ: 'c',
  SCONJ: 's',
  NUM: '9',
  INTJ: '!',
  SYM: '$',
  PUNCT: '.',
};

const SYNTACTIC_GROUPS = {
  nounPhrase: /d?[j9]*[nN]+/g,
  compoundNoun: /[nN]{2,}/g,
  prepositionalPhrase: /pd?[j9]*[nNo]/g,
  adverbialPhrase: /r+[jv]/g,
  compoundTense: /x+[rt]*v/g,
  infinitive: /(?<!x)tv/g,
  mainClause: /[nNo]r*[xv]/g,
  subordinateClause: /sd?j*[nNo]/g,
  relativeClause: /[nN]\.?o[xv]/g,
  imperative: /(?:^|[ .])v/g,
};

const tagger = winkNLP(english, ['pos']);

/** A letter for each token's word class; a space for a line break or a token of no class. */
export const wordClasses = remembered((page: WebDocument): string =>
  tagger
    .readDoc(parsedPage(page).text)
    .tokens()
    .out(tagger.its.pos)
    .map((tag) => LETTERS[tag] ?? ' ')
    .join(''),
);

export const partsOfSpeech = remembered((page: WebDocument): number[] => {
  const classes = wordClasses(page);
  const counts = tallied(classes);
  return Object.values(LETTERS).map((letter) => rate(counts.get(letter), classes.length));
});

export const countGroups = (classes: string): Record<string, number> =>
  Object.fromEntries(
    Object.entries(SYNTACTIC_GROUPS).map(([name, pattern]) => [name, classes.match(pattern)?.length ?? 0]),
  );

export const syntacticGroups = remembered((page: WebDocument): number[] => {
  const classes = wordClasses(page);
  return Object.values(countGroups(classes)).map((count) => rate(count, classes.length));
});
