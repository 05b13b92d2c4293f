// Each server that handles a message puts a Received line on top. Only the lines of the last servers can be believed.
import { withoutComments } from "./headers.js";
import { isHostOf } from "./providers.js";

const PRIVATE_ADDRESS = /[[(](?:127|10|192\.168|172\.(?:1[6-9]|2\d|3[01]))\.[\d.]+[\])]|\[(?:IPv6:)?::1\]/i;
/** How mail moves within a provider, or from its mailbox to the bot's machine. */
const DELIVERY = /\bwith (?:lmtp|local|imap|pop)/i;

function hostIn(received: string, role: "from" | "by"): string {
  const pattern = role === "by" ? /(?:^|\s)by\s+([\w.-]+)/i : /^from\s+([\w.-]+)/i;
  return pattern.exec(withoutComments(received))?.[1]?.toLowerCase() ?? "";
}

const isPublicName = (host: string): boolean =>
  /\.[a-z]{2,}$/.test(host) && !/\.(?:internal|local|localdomain|lan)$/.test(host);

/** Whether the provider wrote this line, or it records only a step within one network. */
export function isHopWithin(server: string, received: string): boolean {
  const [from, by] = [hostIn(received, "from"), hostIn(received, "by")];
  if (isHostOf(server, by) || DELIVERY.test(withoutComments(received))) return true;
  // The sender chooses the name after "from", but the address in brackets is the one that really connected.
  const connected = received.replace(/^from\s+\S+/i, "").split(/\sby\s/i, 1)[0] ?? "";
  return PRIVATE_ADDRESS.test(connected) || ![from, by].some(isPublicName);
}

/** The domain under which a list's host names itself. */
const hostDomainOf = (list: string): string => list.slice(list.indexOf("@") + 1).replace(/^.*\.(?=groups\.io$)/, "");

export function isByListHost(received: string, list: string): boolean {
  return `.${hostIn(received, "by")}`.endsWith(`.${hostDomainOf(list)}`);
}
