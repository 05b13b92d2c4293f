// The names under which mail providers write their verdicts, in Authentication-Results headers.

interface KnownProvider {
  /** The name that stands for all of its hosts. */
  server: string;
  /** Its IMAP servers. */
  mailboxes: string[];
  /** The domains of the other hosts that handle its mail. */
  relays: string[];
}

/** Each of these is known to put its verdict on all mail from outside, above any that the sender wrote. */
const PROVIDERS: KnownProvider[] = [
  { server: "mx.google.com", mailboxes: ["imap.gmail.com", "imap.googlemail.com"], relays: [] },
  { server: "messagingengine.com", mailboxes: ["imap.fastmail.com"], relays: [] },
  { server: "icloud.com", mailboxes: ["imap.mail.me.com"], relays: ["me.com"] },
  { server: "yahoo.com", mailboxes: ["imap.mail.yahoo.com"], relays: [] },
  {
    server: "microsoft.com",
    mailboxes: ["outlook.office365.com", "imap-mail.outlook.com"],
    relays: ["outlook.com", "office365.com"],
  },
];

/** Providers number their hosts, so mx1.example.org and mx2.example.org are one server. */
const unnumbered = (host: string): string => host.replace(/^[^.]+(?=\..+\.)/, (label) => label.replace(/\d+/g, ""));

export function isWithin(host: string, domain: string): boolean {
  return host.endsWith(`.${domain}`) || unnumbered(host) === unnumbered(domain);
}

export function serverOf(host: string): string {
  return PROVIDERS.find(({ server }) => isWithin(host, server))?.server ?? host;
}

export const isWellKnown = (server: string): boolean => PROVIDERS.some((provider) => provider.server === server);

export function serverBehind(imapHost: string): string | undefined {
  return PROVIDERS.find(({ mailboxes }) => mailboxes.includes(imapHost.toLowerCase()))?.server;
}

/** Whether a host that handled a message belongs to the provider that writes its verdicts as `server`. */
export function isHostOf(server: string, host: string): boolean {
  const relays = PROVIDERS.find((provider) => provider.server === server)?.relays ?? [];
  return [server, ...relays].some((domain) => isWithin(host, domain)) || (host.includes(".") && isWithin(server, host));
}
