// How a subscription stands, in words for the officer.
import type { Subscription, SubscriptionStage } from "../../store/subscriptions.js";

const NOW: Record<SubscriptionStage, string> = {
  subscribing: "asked to subscribe.",
  confirming: "confirmed the request.",
  "asking-password": "subscribed already, so asked for the password.",
  "setting-options": "setting the options.",
  enquiring: "asked whether the bot is a member yet.",
  "awaiting-moderator": "the request is with the moderator.",
  member: "subscribed.",
  failed: "failed.",
};

export function standingOf({ list, stage, software, problem }: Subscription): { now: string; remedy: string } {
  const now = stage === "member" && software === "mailman-2" ? "subscribed, with the options set." : NOW[stage];
  const owner = list.replace("@", software === "groups.io" ? "+owner@" : "-owner@");
  if (problem) return { now, remedy: problem };
  if (stage === "awaiting-moderator")
    return {
      now,
      remedy: `The list's moderator has yet to approve the bot. Tell ${owner} what it is for. Once it is approved, run "collar setup" again.`,
    };
  return {
    now,
    remedy: `The list has not answered the bot's mail yet, which can take a quarter of an hour. If its answer is in the junk folder, move it to the inbox. Then run "collar setup" again.`,
  };
}
