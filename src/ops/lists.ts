// What the doctor says of the bot's subscriptions and the lists' archives. It contacts neither.
import { stamp } from "../lib/time.js";
import { archivesOf, listsIn } from "../lists/archives.js";
import { standingOf } from "../lists/subscribing/standing.js";
import type { Context } from "../runtime/office.js";
import { archiveNotes } from "../store/list-archives.js";
import { subscriptionsOf } from "../store/subscriptions.js";
import { type Diagnosis, ok, warning } from "./finding.js";

/** Of a list that the bot was subscribed to by hand, there is nothing to say. */
export async function examineLists({ sql, settings }: Context): Promise<Diagnosis[]> {
  const subscriptions = await subscriptionsOf(sql, settings.get("COLLAR_ADDRESS") ?? "");
  const archives = archivesOf(settings, subscriptions);
  const { checks } = await archiveNotes(sql);
  return listsIn(settings).flatMap((list) => {
    const subscription = subscriptions.find((one) => one.list === list);
    if (subscription && subscription.stage !== "member") return warning(list, standingOf(subscription).remedy);
    if (!archives.some((archive) => archive.list === list)) return subscription ? ok(list, "Subscribed.") : [];
    const { failure, compared } = checks[list] ?? {};
    if (failure) return warning(list, failure.message);
    return ok(list, compared ? `Its archive was last checked at ${stamp(compared)}.` : "Its archive is checked daily.");
  });
}
