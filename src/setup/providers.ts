// The mail providers whose servers need no looking up.

export interface MailServers {
  /** As in COLLAR_IMAP_URL and COLLAR_SMTP_URL, with no user. */
  imap: string;
  smtp: string;
  /** The login, where it is not the whole address. */
  user?: string;
}

interface Provider extends MailServers {
  name: string;
  /** Of its own addresses. */
  domains: string[];
  /** The domains of its mail exchangers, by which a customer's own domain is known. */
  exchangers: string[];
  /** What to know before typing the password. Null where the bot signs in through the browser instead. */
  aboutPassword: string | null;
}

const appPassword = (where: string): string => `It needs an app password, and not the account's own. ${where}`;

export const PROVIDERS: Provider[] = [
  {
    name: "Gmail",
    domains: ["gmail.com", "googlemail.com"],
    exchangers: ["google.com", "googlemail.com"],
    imap: "imaps://imap.gmail.com",
    smtp: "smtps://smtp.gmail.com",
    aboutPassword: appPassword("Turn on 2-Step Verification, then make one at myaccount.google.com/apppasswords."),
  },
  {
    name: "Fastmail",
    domains: ["fastmail.com", "fastmail.fm"],
    exchangers: ["messagingengine.com"],
    imap: "imaps://imap.fastmail.com",
    smtp: "smtps://smtp.fastmail.com",
    aboutPassword: appPassword("Make one under Settings, Privacy & Security."),
  },
  {
    name: "iCloud",
    domains: ["icloud.com", "me.com", "mac.com"],
    exchangers: ["mail.icloud.com"],
    imap: "imaps://imap.mail.me.com",
    smtp: "smtp://smtp.mail.me.com:587",
    aboutPassword: appPassword("Make one at account.apple.com, under Sign-In and Security."),
  },
  {
    name: "Yahoo",
    domains: ["yahoo.com", "ymail.com"],
    exchangers: ["am0.yahoodns.net"],
    imap: "imaps://imap.mail.yahoo.com",
    smtp: "smtps://smtp.mail.yahoo.com",
    aboutPassword: appPassword("Make one under Account security."),
  },
  {
    name: "Proton",
    domains: ["proton.me", "protonmail.com", "pm.me"],
    exchangers: ["protonmail.ch"],
    imap: "imap://127.0.0.1:1143",
    smtp: "smtp://127.0.0.1:1025",
    aboutPassword: "Proton Mail Bridge must be running on this machine. Give the password that Bridge shows.",
  },
  {
    name: "Outlook.com",
    domains: ["outlook.com", "hotmail.com", "live.com", "msn.com"],
    exchangers: ["olc.protection.outlook.com"],
    imap: "imaps://outlook.office365.com",
    smtp: "smtp://smtp-mail.outlook.com:587",
    aboutPassword: null,
  },
  {
    name: "Microsoft 365",
    domains: [],
    exchangers: ["mail.protection.outlook.com", "mx.microsoft"],
    imap: "imaps://outlook.office365.com",
    smtp: "smtp://smtp.office365.com:587",
    aboutPassword: null,
  },
];

/** However the servers were found, a known one brings its advice on signing in. */
export const providerWith = ({ imap }: MailServers): Provider | undefined =>
  PROVIDERS.find((provider) => new URL(provider.imap).host === new URL(imap).host);
