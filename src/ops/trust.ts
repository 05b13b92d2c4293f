// Says who vouches for list mail, and tries that on the list mail that is in the mailbox.
import countBy from "lodash/countBy.js";
import { counted } from "../lib/layout.js";
import { archivesOf, isOnGroupsIo } from "../lists/archives.js";
import { providerOf, vouchedFor } from "../mime/authentication.js";
import { forumOf } from "../mime/forum.js";
import { splitMessage } from "../mime/headers.js";
import { type Voucher, voucherOf, vouches } from "../runtime/intake/vouching.js";
import type { Settings } from "../settings/settings.js";
import { openDatabase } from "../store/database.js";
import { subscriptionsOf } from "../store/subscriptions.js";
import { mailboxFor } from "../transport/mail/transports.js";
import { type Diagnosis, failed, ok, warning } from "./finding.js";

type SampledPost = { raw: Buffer; list: string };

const SETTING = "COLLAR_RECEIVING_SERVER";
const SAMPLE = 200;
const BY_ARCHIVE =
  "The bot's provider does not vouch for list mail, so the bot counts a post only once it has found it in the list's archive. That can take ten minutes.";
const WAY_OUT = `${SETTING}=none counts it all, forged or not.`;

async function newestPosts(settings: Settings): Promise<SampledPost[]> {
  const { forums } = settings;
  // A mailbox that does not open has a finding of its own.
  const newest = await (async () => mailboxFor(settings).newest(SAMPLE))().catch(() => []);
  return newest.flatMap((raw) => {
    const { list } = forumOf(splitMessage(raw).headers, { forums });
    return list ? [{ raw, list }] : [];
  });
}

/** A forger chooses the name on eir own mail, so only a name that vouches for most posts is suggested. */
function suggestionFrom(posts: SampledPost[]): string | undefined {
  const names = posts.flatMap(({ raw, list }) => {
    const name = providerOf(raw);
    return name && vouchedFor(raw, name, list) ? name : [];
  });
  const [name, count] = Object.entries(countBy(names)).find(([, count]) => count > posts.length / 2) ?? [];
  return name && `${name} vouches for ${count} of them. If that is the bot's provider, set ${SETTING}=${name}.`;
}

function findingFor(voucher: Voucher, posts: SampledPost[], hasOfficer: boolean): Diagnosis {
  const sample = `the newest ${counted(posts.length, "list message")}`;
  const suggestion = suggestionFrom(posts);
  if (voucher.is === "off") return warning("trust", `${SETTING} is "none", so anyone can forge list mail.`);
  if (voucher.is === "unlearned" && hasOfficer)
    return ok("trust", "The bot learns who its provider is from your first reply. List mail waits until then.");
  if (voucher.is !== "known") {
    const cause = hasOfficer ? "The provider puts no verdict on mail" : "There is no officer's reply to learn from";
    const remedy = suggestion
      ? `The mailbox holds ${sample}, and ${suggestion}`
      : `Use a provider that writes Authentication-Results, and set ${SETTING} to its name. ${WAY_OUT}`;
    return failed("trust", `${cause}, so list mail waits. ${remedy}`);
  }
  const { server } = voucher;
  if (posts.length === 0) return ok("trust", `List mail counts if ${server} vouches for it. None has come yet.`);
  const held = posts.filter(({ raw, list }) => !vouches(voucher, raw, list));
  if (held.length === 0) return ok("trust", `${server} vouches for each of ${sample}.`);
  const lists = [...new Set(held.map(({ list }) => list))].join(", ");
  const fact = `${server} does not vouch for ${held.length} of ${sample}, which claim to be from ${lists}.`;
  if (held.length < posts.length) return warning("trust", `${fact} "admit" lets in any that is real.`);
  return failed("trust", `${fact} ${suggestion ?? `Ask the list's owner to turn on DKIM or SPF. ${WAY_OUT}`}`);
}

export async function examineTrust(settings: Settings): Promise<Diagnosis[]> {
  const database = await openDatabase(settings);
  const address = settings.get("COLLAR_ADDRESS") ?? "";
  const [voucher, subscriptions] = await database
    .read(async (sql) => [await voucherOf({ sql, settings }), await subscriptionsOf(sql, address)] as const)
    .finally(database.close);
  const finding = findingFor(voucher, await newestPosts(settings), settings.has("COLLAR_OFFICER"));
  const archived = archivesOf(settings, subscriptions).map(({ list }) => list);
  const lists = settings.forums.public.filter((list) => !isOnGroupsIo(list));
  if (finding.verdict !== "failed" || archived.length === 0 || !lists.every((list) => archived.includes(list)))
    return [finding];
  return [warning("trust", BY_ARCHIVE)];
}
