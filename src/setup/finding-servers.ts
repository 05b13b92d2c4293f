// Finds the IMAP and SMTP servers for an address, in the ways that mail programs do.
import type { MxRecord, SrvRecord } from "node:dns";
import { Resolver } from "node:dns/promises";
import { DomUtils, parseDocument } from "htmlparser2";
import { type MailServers, PROVIDERS } from "./providers.js";

/** Each may fail, which only means that it has no answer. */
interface Lookups {
  exchangers(domain: string): Promise<MxRecord[]>;
  services(name: string): Promise<SrvRecord[]>;
  document(url: string): Promise<string>;
}

const PATIENCE = 5000;
/** Names that can have no servers (RFC 6761), so nobody is asked about them. */
const RESERVED = /(?:^|\.)(?:example(?:\.(?:com|net|org))?|test|invalid|localhost)$/;
const HOST = /^[a-z\d][a-z\d.-]*$/i;

export function onTheInternet(): Lookups {
  const resolver = new Resolver({ timeout: PATIENCE / 2, tries: 2 });
  return {
    exchangers: (domain) => resolver.resolveMx(domain),
    services: (name) => resolver.resolveSrv(name),
    document: async (url) => {
      const response = await fetch(url, { signal: AbortSignal.timeout(PATIENCE) });
      return response.ok && response.url.startsWith("https:") ? response.text() : "";
    },
  };
}

async function byExchanger(domain: string, lookups: Lookups): Promise<MailServers | undefined> {
  const hosts = (await lookups.exchangers(domain)).map(({ exchange }) => `.${exchange.toLowerCase()}`);
  return PROVIDERS.find(({ exchangers }) => exchangers.some((own) => hosts.some((host) => host.endsWith(`.${own}`))));
}

/** Thunderbird's autoconfig format. A server that takes no TLS is passed over. */
function readAutoconfig(xml: string, address: string): MailServers | undefined {
  const document = parseDocument(xml, { xmlMode: true });
  const [local = "", domain = ""] = address.split("@");
  const serverOf = (tag: string, type: string): { url: string; user: string } | undefined => {
    for (const server of DomUtils.getElementsByTagName(tag, document)) {
      const field = (name: string): string =>
        DomUtils.textContent(DomUtils.getElementsByTagName(name, server).slice(0, 1))
          .trim()
          .replace("%EMAILADDRESS%", () => address)
          .replace("%EMAILLOCALPART%", () => local)
          .replace("%EMAILDOMAIN%", () => domain);
      const host = field("hostname");
      const port = field("port");
      const socket = field("socketType");
      const url = `${type}${socket === "SSL" ? "s" : ""}://${host}:${port}`;
      if (
        server.attribs.type === type &&
        ["SSL", "STARTTLS"].includes(socket) &&
        HOST.test(host) &&
        /^\d+$/.test(port) &&
        URL.canParse(url)
      )
        return { url, user: field("username") || address };
    }
    return undefined;
  };
  const imap = serverOf("incomingServer", "imap");
  const smtp = serverOf("outgoingServer", "smtp");
  return imap && smtp && { imap: imap.url, smtp: smtp.url, user: imap.user };
}

/** RFC 6186 and RFC 8314. */
async function byServiceRecords(domain: string, lookups: Lookups): Promise<MailServers | undefined> {
  const serverOf = async (service: string, scheme: string): Promise<string | undefined> => {
    const records = await lookups.services(`_${service}._tcp.${domain}`).catch(() => []);
    const [best] = records.filter(({ name }) => HOST.test(name)).sort((one, other) => one.priority - other.priority);
    return best && `${scheme}://${best.name}:${best.port}`;
  };
  const [imaps, imap, smtps, smtp] = await Promise.all([
    serverOf("imaps", "imaps"),
    serverOf("imap", "imap"),
    serverOf("submissions", "smtps"),
    serverOf("submission", "smtp"),
  ]);
  const incoming = imaps ?? imap;
  const outgoing = smtps ?? smtp;
  return incoming && outgoing ? { imap: incoming, smtp: outgoing } : undefined;
}

/** Only the address's domain is sent to anyone. */
export async function findServers(address: string, lookups: Lookups): Promise<MailServers | undefined> {
  const domain = address.slice(address.indexOf("@") + 1);
  const known = PROVIDERS.find(({ domains }) => domains.includes(domain));
  if (known || RESERVED.test(domain)) return known;
  const byDocument = (url: string) => async (): Promise<MailServers | undefined> =>
    readAutoconfig(await lookups.document(url), address);
  const ways = [
    () => byExchanger(domain, lookups),
    byDocument(`https://autoconfig.${domain}/mail/config-v1.1.xml`),
    byDocument(`https://${domain}/.well-known/autoconfig/mail/config-v1.1.xml`),
    () => byServiceRecords(domain, lookups),
    byDocument(`https://autoconfig.thunderbird.net/v1.1/${domain}`),
  ];
  for (const way of ways) {
    const found = await way().catch(() => undefined);
    if (found) return found;
  }
  return undefined;
}

/** A server as an officer would type it: a host, a host and port, or a URL. Null for anything else. */
export function readServer(typed: string, protocol: "imap" | "smtp"): string | null {
  const [, scheme, host, port] = /^(?:(\w+):\/\/)?([a-z\d][a-z\d.-]*)(?:\s*[:, ]\s*(\d{1,5}))?\/?$/i.exec(typed) ?? [];
  if (!host || (scheme && ![protocol, `${protocol}s`].includes(scheme.toLowerCase()))) return null;
  // These ports begin with TLS. On any other, the bot asks for it with STARTTLS.
  const usual = !port || ["993", "465"].includes(port) ? `${protocol}s` : protocol;
  const url = `${scheme ?? usual}://${host}${port ? `:${port}` : ""}`.toLowerCase();
  return URL.canParse(url) ? url : null;
}
