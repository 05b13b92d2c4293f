import type { Token } from "../grammar/tokens.js";
import { has, isElsewhere, topicsOf } from "../grammar/topics.js";
import { isIn, MODALS, SUBORDINATORS, wordSet } from "../grammar/words.js";

/** Verbs of talk, and of business that is about bingo without being a move in it. Any other might be a move. */
const NOT_MOVES = wordSet(`think believe like love hate enjoy hope wish guess suppose suspect wonder doubt agree disagree
  know see note notice mean feel find prefer miss remember recall forget understand expect assume imagine bet reckon
  recommend suggest encourage urge remind ask petition thank congratulate apologise apologize appreciate welcome admit
  accept deny confirm acknowledge reject argue say need keep look read vote submit cfj judge assign award pledge promise
  amend enact repeal initiate nominate support transfer grant pay buy sell destroy create push point publish distribute
  resolve ratify recuse favour favor cash revoke bid levy investigate appoint propose proto file motion plan intend do
  become stand withdraw retract object resign deputise consent offer tend seem owe blame bar oppose endorse count
  consider interpret conclude rule hold maintain contend swear fear worry dislike regret trust invite advise sponsor
  give lose try hear track run check update fix add include list report attach refer wait await adore despise concur
  question quote cite care mind suck stink realise realize gather presume figure observe volunteer decline refuse
  abstain defer dismiss remove delete rename retitle link host store post mention spend use lack remain stay
  certify warn caution prepare draft write work owe challenge dispute commend applaud salute`);
const PAST = wordSet(`wrote thought said won lost made took saw forgot found chose drew sent meant went knew felt left told
  gave kept ran put heard spent built bought brought came began held hit led met paid sat spoke stood understood read`);
const SKIPPED = wordSet("hereby also then now just really still again too first so thus only already , even kind sort of");
const ENDS_CLAUSE = wordSet("; but because since that if when i about so though although which while");
const MOVES = wordSet("bingo bingo-state collar-draws secret-draw unpause unpaused");
/** After "bingo", these show that the sentence is about something else. */
const BINGO_THINGS = wordSet(`proposal proposals rule rules regulation regulations report reports table tables question idea
  bot script code contract thread discussion cfj case event events night hall website page last once 's`);
const WANTED = ["board", "card", "collar-draws", "secret-draw", "in", "play", "join"];

function clauseAfter(tokens: readonly Token[], subject: number): Token[] {
  let at = subject + 1;
  while (isIn(SKIPPED, tokens[at]) || /\wly$/.test(tokens[at]?.text ?? "")) at++;
  const rest = tokens.slice(at);
  const stop = rest.findIndex((token, place) => place > 0 && isIn(ENDS_CLAUSE, token));
  return stop < 0 ? rest : rest.slice(0, stop);
}

function isMove(clause: readonly Token[], polite: boolean): boolean {
  const [verb = "", second = "", third = ""] = clause.map(({ text }) => text);
  if (!clause.some((token, at) => isIn(MOVES, token) && !isIn(BINGO_THINGS, clause[at + 1]))) return false;
  const wanting = has(clause, ...WANTED) && !has(clause, "not", "see", "know", "how", "thank", "point", "note");
  switch (verb) {
    case "will":
      return polite || ["take", "go"].includes(second) || (second === "have" && third === "a");
    case "would":
      return ["like", "love"].includes(second) && wanting;
    case "want":
      return wanting;
    case "am":
      return ["in", "join", "entering", "opting", "signing", "claim", "declare"].includes(second);
    case "have":
    case "got":
      return clause.slice(1, 4).some(({ text }) => text === "bingo") && !has(clause, "board", "card", "no", "not", "never", "called", "been") && !/ed$/.test(second);
    case "play":
      return clause.length <= 3 || has(clause, "collar-draws", "secret-draw", "round");
    case "call":
      return !has(clause, "judgement", "cfj", "for");
    default:
      return ![NOT_MOVES, PAST, MODALS].some((words) => words.has(verb)) && !/ed$/.test(verb) && !isElsewhere(topicsOf(clause));
  }
}

/** "I", a verb in the present that is not mere talk, and bingo within the same clause. */
export function hasFirstPersonMove(tokens: readonly Token[], understood: ReadonlySet<Token>): boolean {
  return tokens.some((token, at) => {
    if (token.text !== "i" || understood.has(token)) return false;
    if (isIn(SUBORDINATORS, tokens[at - 1]) || has(tokens.slice(0, at), '"', "“")) return false;
    return isMove(clauseAfter(tokens, at), has(tokens, "please"));
  });
}
