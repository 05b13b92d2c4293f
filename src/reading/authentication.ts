import { Refusal } from "../errors.js";
import { splitMessage, withoutComments } from "./mail/headers.js";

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

/** Whether the receiving server found that this message came from the list's domain. */
export function vouchedFor(raw: Buffer, receivingServer: string, list: string): boolean {
  let results: readonly string[];
  try {
    results = splitMessage(raw).headers.get("authentication-results") ?? [];
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
  const server = receivingServer.trim().toLowerCase();
  // A server adds its header above any that the sender forged in its name.
  const topmost = results.map(clausesOf).find(([id]) => server !== "" && unquoted(id?.[0] ?? "") === server);
  const listDomain = list.slice(list.lastIndexOf("@") + 1).toLowerCase();
  return topmost?.slice(1).some((clause) => passesFor(clause, listDomain)) ?? false;
}
