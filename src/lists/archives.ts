// Where each list's archive is. The list's password is sent there, so the address must come from someone trusted.
import { WrongCall } from "../lib/errors.js";
import { isLoopback } from "../lib/loopback.js";
import { vouchedFor } from "../mime/authentication.js";
import { splitMessage } from "../mime/headers.js";
import type { Mail } from "../mime/mail.js";
import type { Settings } from "../settings/settings.js";
import type { Subscription } from "../store/subscriptions.js";

const AGORAS_ARCHIVES = "https://mailman.agoranomic.org/cgi-bin/mailman/private/";

export interface Archive {
  list: string;
  /** It ends with a slash. */
  url: string;
  /** Null for an archive that is open to all. */
  login: { username: string; password: string } | null;
}

const nameOf = (list: string): string => list.slice(0, list.indexOf("@"));
const domainOf = (list: string): string => list.slice(list.indexOf("@") + 1);

export const isOnGroupsIo = (list: string): boolean => /[@.]groups\.io$/.test(list);

/** Every forum once. groups.io gives each group a second address, which is left out. */
export function listsIn({ forums }: Settings): string[] {
  const all = [...new Set([...forums.public, ...forums.discussion])];
  return all.filter((list) => !all.some((other) => list === `main@${nameOf(other)}.${domainOf(other)}`));
}

/** Mailman often gives its own address as http, though its site takes TLS too. Only loopback may go without. */
function overTls(written: string): URL | null {
  if (!/^https?:\/\//i.test(written) || !URL.canParse(written)) return null;
  const url = new URL(written);
  if (!isLoopback(url.hostname)) url.protocol = "https:";
  return new URL(url.pathname.replace(/\/*$/, "/"), url.origin);
}

/** The private archive of the list whose information page, or page for confirming, is linked in this text. */
export function archiveBeside(text: string, list: string): string | null {
  for (const [, site, name = ""] of text.matchAll(
    /(https?:\/\/[^\s<>"]{1,200})\/(?:listinfo|confirm)\/([\w.+-]*\w)/gi,
  )) {
    if (name.toLowerCase() === nameOf(list)) return overTls(`${site}/private/${nameOf(list)}`)?.href ?? null;
  }
  return null;
}

/** In a post's List-Archive, or in the text of a welcome or a request to confirm. Other notices repeat strangers' words. */
function archiveIn({ forum, subject, text }: Mail, raw: Buffer, list: string): string | null {
  if (forum === "private")
    return /^(?:welcome|confirm|your confirmation)\b/i.test(subject) ? archiveBeside(text, list) : null;
  const [named, ...others] = splitMessage(raw).headers.get("list-archive");
  const url = overTls(/<([^<>]*)>/.exec(named ?? "")?.[1] ?? "");
  return url?.pathname.endsWith(`/${nameOf(list)}/`) && others.length === 0 ? url.href : null;
}

/**
 * The archive named by the list's mail, if the bot's provider vouches for that mail. A signature can survive a header
 * that is added to the message, so the site must also be in the list's own domain.
 */
export function archiveNamedBy(mail: Mail, raw: Buffer, list: string, provider: string): string | null {
  if ((mail.list ?? mail.noticeFrom) !== list || !vouchedFor(raw, provider, list)) return null;
  const url = archiveIn(mail, raw, list);
  const host = url ? new URL(url).hostname : "";
  return isLoopback(host) || `.${host}`.endsWith(`.${domainOf(list)}`) ? url : null;
}

function archiveInSettings(settings: Settings, list: string): string | undefined {
  const given = settings.get("COLLAR_ARCHIVE_URL");
  if (!given) return undefined;
  if (given.protocol !== "https:" && !isLoopback(given.hostname))
    throw new WrongCall("COLLAR_ARCHIVE_URL would send the list's password unencrypted. Begin it with https://.");
  // The address of one list's archive, as copied from a browser, is as good as that of the folder above it.
  const names = listsIn(settings).map(nameOf);
  const folders = given.pathname.split("/").filter((part) => part && !names.includes(part));
  return new URL(`/${[...folders, nameOf(list)].join("/")}/`, given.origin).href;
}

/** The archives that the bot can read. */
export function archivesOf(settings: Settings, subscriptions: Subscription[]): Archive[] {
  return listsIn(settings).flatMap((list) => {
    const subscription = subscriptions.find((one) => one.list === list);
    if (isOnGroupsIo(list) || subscription?.software === "mailman-3") return [];
    const password = subscription?.stage === "member" ? subscription.password : settings.get("COLLAR_LIST_PASSWORD");
    const agoras = domainOf(list) === "agoranomic.org" ? `${AGORAS_ARCHIVES}${nameOf(list)}/` : undefined;
    const url = archiveInSettings(settings, list) ?? subscription?.archive ?? agoras;
    if (!url) return [];
    if (!url.includes("/private/")) return { list, url, login: null };
    return password ? { list, url, login: { username: settings.need("COLLAR_ADDRESS"), password } } : [];
  });
}
