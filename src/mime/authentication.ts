// Reads the verdicts that the bot's mail provider writes on each message, in Authentication-Results headers.
import takeWhile from "lodash/takeWhile.js";
import { type Headers, splitMessage, withoutComments } from "./headers.js";
import { isByListHost, isHopWithin } from "./hops.js";
import { isWellKnown, isWithin, serverOf } from "./providers.js";

/** For each method, the properties that name the domain that passed, best first. */
const IDENTITIES = new Map([
  ["dkim", ["header.d", "header.i"]],
  ["spf", ["smtp.mailfrom"]],
  ["dmarc", ["header.from"]],
]);

/** A quoted string is kept only if it is a bare domain or address, and so cannot pose as a result or a property. */
function clausesOf(value: string): string[][] {
  const plain = withoutComments(value, (inner) => (/^[\w.+@-]+$/.test(inner) ? `"${inner}"` : '""'));
  const tidy = plain.toLowerCase().replace(/\s+/g, " ").replace(/ ?= ?/g, "=");
  return tidy.split(";").map((clause) => clause.trim().split(" "));
}

function unquoted(word: string): string {
  return word.replace(/^"([^"]*)"$/, "$1");
}

/** The list's own domain, or a parent that signs for it, or a host within it. */
function aligned(domain: string, listDomain: string): boolean {
  const isParent = listDomain.endsWith(`.${domain}`) && domain.includes(".");
  return domain === listDomain || domain.endsWith(`.${listDomain}`) || isParent;
}

function passesFor([result = "", ...properties]: readonly string[], listDomain: string): boolean {
  const method = /^(\w+)(?:\/\d+)?=pass$/.exec(result)?.[1] ?? "";
  const [identity] = (IDENTITIES.get(method) ?? []).flatMap((name) =>
    properties.filter((word) => word.startsWith(`${name}=`)).map((word) => unquoted(word.slice(name.length + 1))),
  );
  return identity !== undefined && aligned(identity.slice(identity.lastIndexOf("@") + 1), listDomain);
}

interface ResultsHeader {
  host: string;
  clauses: string[][];
}

const methodOf = ([result = ""]: readonly string[]): string => result.split(/[/=]/)[0] ?? "";

/** Each Authentication-Results header, topmost first. */
function resultsIn(headers: Headers): ResultsHeader[] {
  const values = headers.get("authentication-results");
  return values.map(clausesOf).map((clauses) => {
    const host = unquoted(clauses[0]?.[0] ?? "");
    // Microsoft leaves its name out.
    return host.includes("=") ? { host: "microsoft.com", clauses } : { host, clauses: clauses.slice(1) };
  });
}

const isVerdict = (method: string): boolean => IDENTITIES.has(method) || method === "none";

/**
 * The name under which the receiving provider has given its verdict on this message, or null if it gave none. The
 * sender's own servers write such headers too, but theirs lie below the line at which the provider took the message in.
 */
export function providerOf(raw: Buffer): string | null {
  const { headers } = splitMessage(raw);
  const results = resultsIn(headers);
  const topmost = results[0]?.host ?? "";
  if (!/^[\w.-]{1,253}$/.test(topmost)) return null;
  const server = serverOf(topmost);
  const hops = headers.above("received", "authentication-results");
  const own = takeWhile(results, ({ host }) => isWithin(host, server));
  const judged = own.some(({ clauses }) => clauses.map(methodOf).some(isVerdict));
  return judged && hops.every((hop) => isHopWithin(server, hop)) ? server : null;
}

/** The name on the topmost header, whoever wrote it. */
export const topmostName = (raw: Buffer): string => resultsIn(splitMessage(raw).headers)[0]?.host ?? "";

/** A server that checks only signatures may write nothing on unsigned mail. Every message has an SPF or DMARC result. */
export function judgesAllMail(raw: Buffer, server: string): boolean {
  if (isWellKnown(server)) return true;
  const own = takeWhile(resultsIn(splitMessage(raw).headers), ({ host }) => isWithin(host, server));
  return own.some(({ clauses }) => clauses.some((clause) => ["spf", "dmarc"].includes(methodOf(clause))));
}

/**
 * Whether the receiving server found that this message came from the list's domain. A forged result can lie directly
 * below the server's own, so the reading stops as soon as the server has had its say.
 */
export function vouchedFor(raw: Buffer, receivingServer: string, list: string): boolean {
  const server = serverOf(receivingServer.trim().toLowerCase());
  const listDomain = list.slice(list.lastIndexOf("@") + 1).toLowerCase();
  const { headers } = splitMessage(raw);
  // A signature survives a header that is added above it, so a second List-Id could move a real post to another list.
  if (headers.get("list-id").length > 1) return false;
  const results = resultsIn(headers);
  const first = results.findIndex(({ host }) => server !== "" && isWithin(host, server));
  const judged = new Set<string>();
  for (const { host, clauses } of first < 0 ? [] : results.slice(first)) {
    if (!isWithin(host, server)) break;
    if (clauses.some((clause) => !judged.has(methodOf(clause)) && passesFor(clause, listDomain))) return true;
    const methods = clauses.map(methodOf).filter(isVerdict);
    // Only a host named for its one check, as iCloud's are, leaves the rest to the next header.
    if (methods.some((method) => !host.startsWith(method))) break;
    for (const method of methods) judged.add(method);
  }
  return false;
}

/**
 * For mail that is vouched for: whether the list's host handed it straight to the provider, and stamped it as it did.
 * Further down, a line in the list's name may be the sender's own.
 */
export function receiptIsListsOwn(raw: Buffer, receivingServer: string, list: string): boolean {
  const hops = splitMessage(raw).headers.get("received");
  const byList = hops.findIndex((hop) => isByListHost(hop, list));
  return byList >= 0 && hops.slice(0, byList).every((hop) => isHopWithin(serverOf(receivingServer), hop));
}
