// What the bot does next about a subscription. All of this is pure.
import { inQuotes } from "../../lib/layout.js";
import { type Instant, WEEK } from "../../lib/time.js";
import type { CommandMail, Subscription, SubscriptionStage } from "../../store/subscriptions.js";
import type { ListAnswer } from "./answers.js";
import { askForPassword, confirm, OPTIONS, setOptions, subscribe } from "./commands.js";

/** Mailman answers ten commands a day. The cap also stops forged answers from keeping the bot writing to the list. */
const MOST_COMMANDS = 8;
const AGAIN = 'run "collar setup" again';

export const awaitsAnswer = ({ stage }: Subscription): boolean =>
  !["awaiting-moderator", "member", "failed"].includes(stage);

const at = (subscription: Subscription, stage: SubscriptionStage): Subscription => ({
  ...subscription,
  stage,
  toSend: null,
  problem: null,
});

const fail = (subscription: Subscription, problem: string): Subscription => ({
  ...at(subscription, "failed"),
  problem,
});

const ownerOf = ({ list }: Subscription): string => list.replace("@", "-owner@");

function send(subscription: Subscription, stage: SubscriptionStage, toSend: CommandMail): Subscription {
  if (subscription.sent < MOST_COMMANDS) return { ...at(subscription, stage), toSend, sent: subscription.sent + 1 };
  return fail(
    subscription,
    `The list's answers go round in a circle. Read them in the bot's mailbox, or ask ${ownerOf(subscription)}. Then ${AGAIN}.`,
  );
}

const askToJoin = (subscription: Subscription): Subscription =>
  send(subscription, "subscribing", subscribe(subscription));

/** Only Mailman 2 takes options by mail. The others' defaults suit the bot. */
function onJoining(subscription: Subscription): Subscription {
  if (subscription.software !== "mailman-2") return at(subscription, "member");
  return send(subscription, "setting-options", setOptions(subscription));
}

/** Asking Mailman 2 to subscribe again would trouble the moderator twice. Mailman 3 answers with how things stand. */
function enquire(subscription: Subscription): Subscription {
  const command = subscription.software === "mailman-2" ? setOptions : subscribe;
  return send(subscription, "enquiring", command(subscription));
}

/** Takes up a subscription afresh, from wherever an earlier attempt left it. */
export function resume(earlier: Subscription, now: Instant): Subscription {
  const subscription = { ...earlier, sent: 0 };
  const { stage, software, asked } = subscription;
  // A moderator can discard a request without a word, so an old one is made again.
  if ((stage === "awaiting-moderator" || stage === "enquiring") && now - asked < WEEK) return enquire(subscription);
  if (software === "mailman-2" && (stage === "member" || stage === "setting-options")) return onJoining(subscription);
  return askToJoin({ ...subscription, asked: now });
}

function afterOptions(subscription: Subscription, shown: string[]): Subscription {
  const lacking = OPTIONS.filter((option) => !shown.includes(option));
  if (lacking.length === 0) return at(subscription, "member");
  return fail(
    subscription,
    `The list would not set these options: ${lacking.join(", ")}. Ask ${ownerOf(subscription)} to set them, and then ${AGAIN}.`,
  );
}

function afterPassword(subscription: Subscription, password: string): Subscription {
  if (/^[!-~]+$/.test(password) && !password.startsWith("address=")) return onJoining({ ...subscription, password });
  return fail(
    subscription,
    `The bot is subscribed already, with a password that Mailman cannot take by mail. Change it to letters and digits on the list's web page, and then ${AGAIN}.`,
  );
}

export function afterAnswer(subscription: Subscription, answer: ListAnswer): Subscription {
  const { stage, software } = subscription;
  const isJoining = ["subscribing", "confirming", "enquiring", "awaiting-moderator"].includes(stage);
  const isSetting = stage === "setting-options" || stage === "enquiring";
  const located = { ...subscription, archive: ("archive" in answer && answer.archive) || subscription.archive };
  switch (answer.says) {
    case "takes-no-password":
      return software === "mailman-2" ? askToJoin({ ...subscription, software: "mailman-3" }) : subscription;
    case "confirm":
      if (stage !== "subscribing" && !(stage === "enquiring" && software === "mailman-3")) return subscription;
      return send(subscription, "confirming", confirm(subscription, answer.token));
    case "reply-to-confirm":
      if (stage !== "subscribing") return subscription;
      return send(subscription, "confirming", { to: answer.address, subject: answer.subject, lines: ["Confirmed."] });
    case "bad-token":
      return stage === "confirming" ? askToJoin(subscription) : subscription;
    case "confirmed":
      if (stage !== "confirming") return subscription;
      // Mailman 3 says the same when a moderator has yet to approve.
      return software === "mailman-3" ? enquire(subscription) : onJoining(subscription);
    case "welcome":
      return isJoining ? onJoining(located) : located;
    case "already-member":
      if (!isJoining) return subscription;
      if (software === "mailman-3") return at(subscription, "member");
      return send(subscription, "asking-password", askForPassword(subscription));
    case "wrong-password":
      return isSetting ? send(subscription, "asking-password", askForPassword(subscription)) : subscription;
    case "password":
      return stage === "asking-password" ? afterPassword(subscription, answer.password) : subscription;
    case "options":
      return isSetting ? afterOptions(located, answer.shown) : located;
    case "with-moderator":
      return isJoining ? at(subscription, "awaiting-moderator") : subscription;
    case "not-a-member":
      if (stage === "enquiring") return at(subscription, "awaiting-moderator");
      return isJoining ? subscription : askToJoin(subscription);
    case "confirmation-sent":
      return subscription;
    case "no-more-today":
      return fail(subscription, `The list answers only ten commands a day. Tomorrow, ${AGAIN}.`);
    case "rejected": {
      const reason = answer.words ? `, saying ${inQuotes(answer.words)}` : "";
      const problem = `The list's moderator refused the subscription${reason}. Tell ${ownerOf(subscription)} what the bot is for, and then ${AGAIN}.`;
      return isJoining ? fail(subscription, problem) : subscription;
    }
    case "bounced":
      return fail(
        subscription,
        `The bot's mail to the list came back: ${inQuotes(answer.words)}. Check the list's address in COLLAR_PUBLIC_FORUMS or COLLAR_DISCUSSION_FORUMS, and then ${AGAIN}.`,
      );
    case "something-else":
      return fail(
        subscription,
        `The list answered ${inQuotes(answer.words)}. Ask ${ownerOf(subscription)} to subscribe the bot, and then ${AGAIN}.`,
      );
  }
}
