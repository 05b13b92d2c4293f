import { phrasesIn } from "./grammar/phrases.js";
import { qualifiersIn } from "./grammar/qualifiers.js";
import { asidesOf, type Token, withoutAsides } from "./grammar/tokens.js";
import { has, isElsewhere, topicsOf } from "./grammar/topics.js";
import { isIn, MODALS, SUBORDINATORS, wordSet } from "./grammar/words.js";
import { callIn } from "./kinds/call.js";
import { drawOf, entriesIn } from "./kinds/draw.js";
import { type Attempt, type Scene, speaksOfBingo } from "./kinds/scene.js";

const UNREAD = "It looks like bingo business, but its wording could not be read.";

/** Verbs of talk, and of business that is about bingo without being a move in it. */
const NOT_MOVES =
  wordSet(`think believe like love hate enjoy hope wish guess suppose suspect wonder doubt agree disagree
  know see note notice mean feel find prefer miss remember recall forget understand expect assume imagine bet reckon
  recommend suggest encourage urge remind ask petition thank congratulate apologise apologize appreciate welcome admit
  accept deny confirm acknowledge reject argue say need keep look read wrote thought said got won lost made took saw
  forgot found chose drew sent meant went knew felt left told gave kept ran put vote submit cfj judge assign award pledge
  promise amend enact repeal initiate nominate support transfer grant pay buy sell destroy create push point publish
  distribute resolve ratify recuse favour favor cash revoke bid levy investigate appoint propose proto file motion plan
  intend am do become stand withdraw retract object resign deputise consent offer tend seem owe blame bar oppose endorse
  count consider interpret conclude rule hold maintain contend swear fear worry dislike regret trust invite advise
  sponsor give lose try hear heard track run check update fix add include list report attach refer wait await`);
const SKIPPED = wordSet("hereby also then now just really still again too first so thus only already , even");
const ASKING = wordSet("deal count sign give gimme put draw add hit send get make enter one another requesting");
const MOVES = wordSet("bingo bingo-state collar-draws secret-draw unpause");
const WINNING = wordSet("bingo agoran ! . a that 's is it i have got and woo yay hooray , -");

function verbAfter(tokens: readonly Token[], subject: number): number {
  let at = subject + 1;
  while (isIn(SKIPPED, tokens[at]) || /\wly$/.test(tokens[at]?.text ?? "")) at++;
  return at;
}

/** "I", a verb in the present that is not mere talk, and bingo within the same clause. */
function firstPersonMove(tokens: readonly Token[]): boolean {
  return tokens.some((token, subject) => {
    if (token.text !== "i" || isIn(SUBORDINATORS, tokens[subject - 1]) || has(tokens.slice(0, subject), ":", '"'))
      return false;
    const at = verbAfter(tokens, subject);
    const rest = tokens.slice(at);
    const stop = rest.findIndex(
      (each, place) => place > 0 && /^(?:[,;]|but|because|since|that|if|when|i|about|so|and)$/.test(each.text),
    );
    const clause = stop < 0 ? rest : rest.slice(0, stop);
    const [verb = "", second = "", third = ""] = rest.map(({ text }) => text);
    const wanting =
      has(clause, "board", "card", "collar-draws", "secret-draw", "in", "play", "join") &&
      !has(clause, "not", "see", "know", "how");
    if (!clause.some((each) => isIn(MOVES, each))) return false;
    if (verb === "will") return has(tokens, "please") || ["take", "have", "go"].includes(second);
    if (verb === "would") return ["like", "love"].includes(second) && wanting;
    if (verb === "want") return wanting;
    if (verb === "am") return second === "in" || ["join", "play", "entering"].includes(second);
    if (verb === "have" || verb === "got")
      return (
        [second, third].includes("bingo") &&
        !has(clause, "board", "no", "question", "idea", "card") &&
        clause.at(-1)?.text !== "?" &&
        !rest
          .slice(rest.findIndex(({ text }) => text === "bingo") + 1, 5)
          .some(({ text }) => /^(?:proposal|rule|report|regulations?|last|once)$/.test(text))
      );
    const forJudgement = verb === "call" && has(clause, "judgement", "cfj");
    return (
      !forJudgement && !NOT_MOVES.has(verb) && !MODALS.has(verb) && !/ed$/.test(verb) && !isElsewhere(topicsOf(clause))
    );
  });
}

/** "Deal me in for bingo", "One Collar-draws board, please". */
function request(tokens: readonly Token[]): boolean {
  const words = tokens.filter(({ type }) => type === "word");
  const ofBoard =
    has(words, "collar-draws", "secret-draw") || (has(words, "bingo") && has(words, "board", "card", "in", "up"));
  if (!ofBoard || has(words, "not", "how", "why", "what", "explain", "remind", "tell", "know", "resend", "reminder"))
    return false;
  const asks = has(words, "me") && words.slice(0, 3).some((word) => isIn(ASKING, word));
  const canI = has(words.slice(0, 2), "can", "could", "may") && has(words, "please") && has(words, "get", "have", "me");
  const fragment =
    words.length <= 7 && has(words, "please", "me") && !has(words, "is", "are", "was", "your", "select", "use");
  return asks || canI || fragment;
}

/** "The bingo state is hereby flipped to unpaused." */
function decree(tokens: readonly Token[]): boolean {
  if (!has(tokens, "bingo", "bingo-state") || has(tokens, "not", "if", "when", "was", "will", "would", "since", "that"))
    return false;
  const ofState = has(tokens, "paused", "unpaused", "called", "selected");
  return (
    ofState &&
    (has(tokens, "hereby") ||
      has(tokens.slice(0, 1), "let", "consider") ||
      (has(tokens, "now") && has(tokens, "is") && tokens.length <= 8))
  );
}

function shout(scene: Scene): Attempt[] {
  const { tokens, voice, sentence } = scene;
  const isShout =
    has(tokens, "bingo") && tokens.every((token) => isIn(WINNING, token) || /^bi+n+g+o+$/.test(token.text));
  if (!isShout) return [];
  const call = callIn(scene);
  const alone = voice.sentences().every((each) => each === sentence || each.text.length < 20);
  const agrees = voice.quotes().length > 0 && !sentence.text.includes("BINGO");
  const heading = tokens.length === 1 && !alone;
  const meant = call.pattern || call.events || (!agrees && !heading && (alone || sentence.text.includes("BINGO")));
  return meant ? [{ ...call, doubt: 'It says "bingo", but not that bingo is called.' }] : [];
}

/** The makings of a selection, a draw or a call, with no verb that performs it. */
function particularsAlone(scene: Scene): Attempt[] {
  const { tokens, voice, sentence } = scene;
  if (has(tokens, "if", "suppose", "example", "would", "were", "was", "not", "say", "had", "should")) return [];
  const drawn = has(tokens, "x") ? entriesIn([tokens]).filter(({ x, y }) => x !== undefined && y !== undefined) : [];
  const own = has(tokens, "my", "me", "i", "drew");
  if (drawn.length && !own && (drawn.every(({ player }) => player) || tokens.length < 12) && speaksOfBingo(scene)) {
    return drawn.map((entry) => ({
      ...drawOf(entry),
      doubt: "It gives X and Y, but does not say that they are drawn.",
    }));
  }
  const topics = topicsOf(tokens);
  const hashed = voice.hashes().some(({ start }) => start >= sentence.start && start < sentence.end + 120);
  if (
    hashed &&
    (topics.has("bingo") ||
      (has(tokens, "fingerprint", "commitment", "hash") && !isElsewhere(voice.topics()) && speaksOfBingo(scene)))
  ) {
    return [{ kind: "unknown", doubt: "It gives a fingerprint for bingo, but does not say what is done with it." }];
  }
  const lined = topics.has("bingo") && phrasesIn("particular", withoutAsides(tokens)).some(({ facts }) => facts.axis);
  const call = lined && !has(tokens, "'s", "your", "eir", "need", "away") ? callIn(scene) : undefined;
  return call && (call.events || tokens[0]?.text === "bingo")
    ? [{ ...call, doubt: "It gives a pattern, but does not say that bingo is called." }]
    : [];
}

/** Behind the grammar: what looks like an attempt at the Collar's business, for the officer to read. */
export function caughtInNet(scene: Scene, parsed: boolean): Attempt[] {
  const tokens = withoutAsides(scene.tokens);
  const { later, supposed } = qualifiersIn([tokens]);
  if (later || supposed) return [];
  const unread: Attempt[] = [{ kind: "unknown", doubt: UNREAD }];
  if (request(tokens)) return unread;
  if (tokens.at(-1)?.text === "?") return [];
  const shouted = shout(scene);
  if (shouted.length) return shouted;
  const moves = (!parsed && firstPersonMove(tokens)) || asidesOf(scene.tokens).some(firstPersonMove);
  return moves || decree(tokens) ? unread : particularsAlone(scene);
}
