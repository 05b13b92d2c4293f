import type { Token } from "./tokens.js";

export function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}

export function isIn(words: ReadonlySet<string>, token: Token | undefined): boolean {
  return token !== undefined && words.has(token.text);
}

/** Words that join one main clause to another. */
export const COORDINATORS = wordSet("and but so then & plus therefore thus hence");

/** Before "I", these make its clause part of another: "whether I call bingo" calls nothing. */
export const SUBORDINATORS = wordSet(`if unless when whenever whether before after until till once while because since
  although though that how why where what which who than as like suppose supposing assume assuming
  say says said saying imagine think thinks thought hope guess bet believe know claim mean means meant provided do did does
  can could should would will shall may might must am have not nor neither lest wrote write words phrase sentence`);

/** Before a verb, these keep it from being done here and now. */
export const MODALS = wordSet(`will would shall should can could may might must not never did had was were have has to
  going gonna used rarely almost nearly neither hardly seldom`);

export const PREPOSITIONS = wordSet(`with without by via use under per pursuant as for in on at from through of to after
  before because since so therefore thus though although but and or then having being given despite according upon`);

/** Verbs by which players do other offices' business. */
export const OTHER_BUSINESS = wordSet(`vote submit cfj judge assign award pledge amend enact repeal initiate nominate
  support transfer give grant pay buy sell destroy create push point note publish petition distribute resolve ratify
  recuse favour favor withdraw retract cash revoke bid levy investigate appoint deny accept admit sponsor consent
  wield reach become stand propose proto file motion spend earn plan cast change flip claim expunge thank congratulate
  wish welcome register deregister resign object call select draw take make deputise commit reveal`);

/** Verbs of thinking and saying, which report a deed and do not do it. */
export const TALK =
  wordSet(`think believe like love hate enjoy hope wish guess suppose suspect wonder doubt agree disagree
  know see note notice mean feel find prefer miss remember recall forget understand expect assume imagine bet reckon
  recommend suggest encourage urge remind ask petition thank congratulate apologise apologize appreciate welcome admit
  confirm acknowledge reject argue say need plan tend seem blame consider interpret conclude maintain contend swear fear
  worry dislike regret trust invite advise try hear adore despise concur question quote cite care mind realise realize
  gather presume figure observe volunteer decline refuse mention warn caution commend applaud salute dream predict`);

const IRREGULAR_PAST =
  wordSet(`wrote thought said won lost made took saw forgot found chose drew sent meant went knew felt
  left told gave kept ran put heard spent built bought brought came began held hit led met paid sat spoke stood understood got`);

export function isPast(verb: Token | undefined): boolean {
  return isIn(IRREGULAR_PAST, verb) || /[^e]ed$/.test(verb?.text ?? "");
}

const ORDINARY =
  wordSet(`i me my myself we us you your e em eir it its they them their he she his her the a an this that
  these those each every all any both some no not none one now again here there too also please today is are was be been
  am do does did hereby which who whom whose what when where why how if unless x y bingo bingo-state board boards card
  collar-draws secret-draw method fingerprint hash sha draw select call player players round week game values value
  numbers following everyone everybody anyone someone agora agoran except other than besides office offices 's dice random
  get receives reference fairness completeness transparency clarity example instance both drawn drew okay ok respectively report selection commitment objection intent effective immediately good well real sure`);

/** Whether a word could be part of a player's or an office's name. */
export function isNameWord(token: Token): boolean {
  const common = ORDINARY.has(token.text) || PREPOSITIONS.has(token.text) || MODALS.has(token.text);
  const initial = /^\p{Lu}\.$/u.test(token.written);
  return token.type === "word" && (initial || !common) && !(token.afterBreak && token.written.length < 2);
}
