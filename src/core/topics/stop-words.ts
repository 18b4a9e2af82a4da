import { termsOf } from '../document/words.ts';

const ENGLISH = `about above after again all also am an and any are as at be because been before being
  between both but by can could did do does don down during each even every few for from get had has have he
  her here him his how if in into is it its just ll may me might more most much must my no nor not now of off
  on once one only or other our out over own re same she should so some such than that the their them then
  there these they this those through to too under until up us use ve very via vs was we were what when
  where whether which while who whom why will with within without would you your`;
const GERMAN = `aber als auch auf aus bei bis das dass dem den der des die ein eine einem einen einer es für
  hat ich ihr ihre im ist kann mit nach nicht noch nur oder sich sie sind über um und von vor wie wir wird zu
  zum zur`;
const ROMANCE = `al au aux ce che como con da dans de del della di du el em en est et il la las le les lo los
  para par per por pour que qui se su sur un una une`;
/** Parts of addresses, and the dates with which snippets begin. */
const WEB = `www com org net http https html htm php asp aspx jsp pdf index id amp ago jan feb mar apr jun jul
  aug sep sept oct nov dec content uploads wp files default details search tag archives view`;
/** Words that name a kind of page. They would make every genre pass for a topic. */
const GENRES = `answer app article best blog buy calculator category comment community definition dictionary
  discussion doc documentation doi download dp encyclopedia explained faq forum free guide help home homepage
  latest list meaning news official online page post product question review shop site store support thread
  tool top topic tutorial video watch website welcome wiki wikipedia`;

/** Stemmed on first use, which spares every start of the worker. */
let stopTerms: Set<number> | undefined;

/** True for a term that says nothing of a topic. In a small collection, idf alone cannot tell. */
export function isStopTerm(term: number): boolean {
  stopTerms ??= new Set(termsOf([ENGLISH, GERMAN, ROMANCE, WEB, GENRES].join(' ')));
  return stopTerms.has(term);
}

const FILLERS = `across already always another around available back based become better come comes different
  discover easily easy everything explore find first found getting give go going good great here however
  important include includes including keep kind know known learn let like look looking made make makes
  making many need needs new next offer offers often people provide provides read really right said say says
  see several simple something start still take takes thing things time today try understand used using want
  way ways well year years yourself alle bereits diese gibt haben hier können mehr neue sein seine seinem
  werden wurde`;

const FILLER_WORDS = new Set(FILLERS.split(/\s+/));

/** True for a word that would make a poor name. It goes by spelling: "learn" is filler, "learning" is not. */
export const isFiller = (word: string): boolean =>
  /^[a-z]{2}$/.test(word) || FILLER_WORDS.has(word.toLowerCase());
