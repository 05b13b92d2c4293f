// Every setting: how it is read, and what `collar init` and error messages say of it.
import * as z from "zod";
import { LIMITS } from "../lib/limits.js";
import { type Contact, isAddress } from "../lib/people.js";
import { WEEKDAYS } from "../lib/time.js";

/** A reader returns null for a value that it cannot use. */
function read<T>(reader: (text: string) => T | null): z.ZodType<T, string> {
  return z.string().transform((text, context) => {
    const value = reader(text);
    if (value === null) context.addIssue("unreadable");
    return value ?? z.NEVER;
  });
}

function contact(text: string): Contact | null {
  const [, name = "", address = text] = /^([^<>]*)<([^<>]*)>$/.exec(text) ?? [];
  const nickname = name.trim().replace(/^"(.*)"$/, "$1");
  if (!isAddress(address.trim()) || /\p{Cc}/u.test(nickname) || nickname.length > LIMITS.nicknameCharacters)
    return null;
  return { nickname, address: address.trim().toLowerCase() };
}

function url(...schemes: string[]): z.ZodType<URL, string> {
  return read((text) => {
    const parsed = URL.canParse(text) ? new URL(text) : null;
    // Anything after a # or an @ in the path is part of a password that was not percent-encoded.
    return parsed?.hostname && schemes.includes(parsed.protocol.slice(0, -1)) && !parsed.hash ? parsed : null;
  });
}

function listener(text: string): { host: string; port: number } | "off" | null {
  const [, host, port] = /^\[?([^\s[\]]+?)\]?:(\d{1,5})$/.exec(text) ?? [];
  if (text.toLowerCase() === "off") return "off";
  return host && Number(port) < 65536 ? { host, port: Number(port) } : null;
}

const oneOf = <T extends string>(...words: T[]): z.ZodType<T, string> =>
  read((text) => words.find((word) => word === text.toLowerCase()) ?? null);
const officeIds = read((text): string[] | null => text.toLowerCase().match(/[^\s,;]+/g));
const address = read((text) => contact(text)?.address ?? null);
const addresses = read((text) => {
  const all = text.split(/[\s,]+/).filter(Boolean);
  return all.every(isAddress) ? all.map((one) => one.toLowerCase()) : null;
});
const weekday = read((text) => {
  const day = WEEKDAYS.findIndex((name) => text.length > 2 && name.startsWith(text.toLowerCase()));
  return day < 0 ? null : day;
});
const seconds = read((text) => (Number(text) >= 0.1 && Number(text) <= 3600 ? Number(text) : null));
const ENCODED = "In the user and password, write @ as %40, / as %2F, # as %23 and % as %25.";

export const CATALOGUE = {
  COLLAR_OFFICER: {
    about: "The officer's nickname and own address. Drafts and questions go there.",
    example: "Wren <wren@example.org>",
    schema: read((text) => (contact(text)?.nickname ? contact(text) : null)),
  },
  COLLAR_OFFICES: {
    about:
      "The offices that the officer holds, comma-separated: collar, absurdor, registrar, or none. The Collar's by default.",
    example: "collar,absurdor",
    schema: officeIds,
  },
  COLLAR_AUDIT: {
    about: "Offices that the officer does not hold, comma-separated. Their reports are checked against the list.",
    example: "absurdor,registrar",
    schema: officeIds,
  },
  COLLAR_ADDRESS: {
    about: "The bot's own address, subscribed to the lists.",
    example: "collar-bot@example.org",
    schema: address,
  },
  COLLAR_IMAP_URL: {
    about: `The bot's mailbox. imap:// requires STARTTLS, except on loopback. ${ENCODED}`,
    example: "imaps://collar-bot%40example.org:password@imap.example.org/INBOX",
    schema: url("imap", "imaps"),
  },
  COLLAR_MAILDIR: { about: "A Maildir to watch in place of IMAP.", example: "/var/mail/collar", schema: z.string() },
  COLLAR_SMTP_URL: {
    about: `The server that sends mail; smtp:// requires STARTTLS, except on loopback. Without it, mail is only written to the Maildir "outgoing" in COLLAR_HOME. ${ENCODED}`,
    example: "smtps://collar-bot%40example.org:password@smtp.example.org",
    schema: url("smtp", "smtps"),
  },
  COLLAR_OAUTH_TOKEN_URL: {
    about: "For OAuth: the provider's token endpoint. An IMAP or SMTP URL with a user and no password then uses it.",
    example: "https://login.microsoftonline.com/common/oauth2/v2.0/token",
    schema: url("http", "https"),
  },
  COLLAR_OAUTH_CLIENT_ID: {
    about: "For OAuth: the id of the app that you registered.",
    example: "1b2c...",
    schema: z.string(),
  },
  COLLAR_OAUTH_CLIENT_SECRET: {
    about: "For OAuth: the app's secret, if it has one.",
    example: "x8Q...",
    schema: z.string(),
  },
  COLLAR_OAUTH_REFRESH_TOKEN: {
    about: "For OAuth: the refresh token from signing in. Its successors are kept in COLLAR_HOME.",
    example: "M.C5...",
    schema: z.string(),
  },
  COLLAR_RECEIVING_SERVER: {
    about:
      'The name under which the bot\'s mail provider vouches for list mail. The bot learns it by itself. "none" turns the check off, so that anyone can forge list mail.',
    example: "mx.example.org",
    schema: z.string().regex(/^[^\s;]+$/),
  },
  COLLAR_FROM: {
    about:
      "The From of approved public mail; it must be subscribed. By default, the officer's nickname at COLLAR_ADDRESS.",
    example: "Wren <collar-bot@example.org>",
    schema: read(contact),
  },
  COLLAR_REPORT_DAY: {
    about: "The day (UTC) on which each week's brief is mailed. Monday by default.",
    example: "Monday",
    schema: weekday,
  },
  COLLAR_REPORT_EVIDENCE: {
    about: 'Whether the weekly report lists the events seen this round: "on", as by default, or "off".',
    example: "on",
    schema: oneOf("on", "off"),
  },
  COLLAR_BRIEF: {
    about: "weekly, the default, or daily: also a brief on each day with news.",
    example: "daily",
    schema: oneOf("weekly", "daily"),
  },
  COLLAR_AUTO_PUBLISH: {
    about:
      "Your standing approvals, comma-separated. draws: announcing X and Y. reports: a routine report, 48 hours after its brief. By default, none.",
    example: "draws,reports",
    schema: z
      .string()
      .transform((text) => text.split(/[\s,;]+/).filter(Boolean))
      .pipe(z.array(oneOf("draws", "reports", "none"))),
  },
  COLLAR_REPORT_TO: {
    about: "Where approved reports and announcements go.",
    example: "agora-official@agoranomic.org",
    schema: address,
  },
  COLLAR_PUBLIC_FORUMS: {
    about: "The public lists, comma-separated. Agora's by default.",
    example: "agora-business@agoranomic.org,agora-official@agoranomic.org,agoranomic@groups.io",
    schema: addresses,
  },
  COLLAR_DISCUSSION_FORUMS: {
    about: "Lists that are archived, but where nothing acts.",
    example: "agora-discussion@agoranomic.org",
    schema: addresses,
  },
  COLLAR_ARCHIVE_URL: {
    about:
      "The folder on the web that holds the lists' archives. \"collar setup\" learns it, so set it only if that fails or the site moves. The list's password is sent there.",
    example: "https://mailman.agoranomic.org/cgi-bin/mailman/private/",
    schema: url("http", "https"),
  },
  COLLAR_LIST_PASSWORD: {
    about: "The bot's password for the lists' archives, if you subscribed it by hand and do not run \"collar setup\".",
    example: "its Mailman password",
    schema: z.string(),
  },
  DATABASE_URL: {
    about: `A Postgres server. Without it, the embedded database in COLLAR_HOME is used. ${ENCODED}`,
    example: "postgres://collar:password@localhost/collar",
    schema: read((text) => (/^postgres(ql)?:\/\//.test(text) ? text : null)),
  },
  COLLAR_HTTP: {
    about: 'The host:port of the site, or "off".',
    example: "127.0.0.1:2702",
    schema: read(listener),
  },
  COLLAR_SITE_URL: {
    about: "Where players reach the site, for the links in mail. The site also answers to this host name.",
    example: "https://bingo.example.org",
    schema: url("http", "https"),
  },
  COLLAR_HTTP_PASSWORD: {
    about: "A password for the whole site. Any user name goes with it.",
    example: "a long phrase",
    schema: z.string(),
  },
  COLLAR_BEACON_URL: {
    about: "drand relays, separated by commas and with no user or password. When set, X and Y come from the beacon.",
    example: "https://api.drand.sh,https://drand.cloudflare.com",
    schema: z
      .string()
      .transform((text) => text.split(/[\s,]+/).filter(Boolean))
      .pipe(z.array(url("http", "https").refine(({ username, password }) => !username && !password)).min(1)),
  },
  COLLAR_BACKUPS: {
    about: 'How many daily backups to keep in the folder "backups" in COLLAR_HOME; 0 for none.',
    example: "7",
    schema: read((text) => (/^\d{1,4}$/.test(text) ? Number(text) : null)),
  },
  COLLAR_POLL_SECONDS: {
    about:
      "Seconds between checks of the mailbox, as a backstop to IMAP's IDLE. A server silent for as long is redialled.",
    example: "15",
    schema: seconds,
  },
  COLLAR_SMTP_TIMEOUT_SECONDS: {
    about:
      "Seconds to wait for any answer from the SMTP server. Unset, it is 30, and 600 once a whole message is sent.",
    example: "30",
    schema: seconds,
  },
  COLLAR_LOG: {
    about: "How much to log: debug, info, warn, error or silent.",
    example: "info",
    schema: z.enum(["debug", "info", "warn", "error", "silent"]),
  },
  COLLAR_SLACK_APP_TOKEN: {
    about: "For Zendo in Slack: the app-level token.",
    example: "xapp-...",
    schema: z.string(),
  },
  COLLAR_SLACK_BOT_TOKEN: { about: "For Zendo in Slack: the bot's token.", example: "xoxb-...", schema: z.string() },
  COLLAR_SLACK_API_URL: {
    about: "Where Slack's API is, if not at slack.com.",
    example: "https://slack.com/api/",
    schema: url("http", "https"),
  },
} as const;

export type SettingName = keyof typeof CATALOGUE;
export type SettingValue<N extends SettingName> = z.output<(typeof CATALOGUE)[N]["schema"]>;
