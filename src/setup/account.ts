// Setup's first step: who the officer is, and a mailbox that the bot can read and send from.
import { Refusal, WrongCall } from "../lib/errors.js";
import { counted } from "../lib/layout.js";
import { isAddress } from "../lib/people.js";
import { renderText } from "../lib/templates.js";
import { CATALOGUE } from "../settings/catalogue.js";
import { Settings } from "../settings/settings.js";
import { type SettingTexts, writeSettings } from "../settings/writing.js";
import type { Terminal } from "../terminal/terminal.js";
import { mailboxFor, senderFor } from "../transport/mail/transports.js";
import { type Dialogue, type Progress, STOPPED } from "./dialogue.js";
import { findServers, onTheInternet, readServer } from "./finding-servers.js";
import { type MailServers, providerWith } from "./providers.js";
import { MICROSOFTS_TOKEN_URL, type SignIn, signIn } from "./sign-in.js";

function save(terminal: Terminal, values: SettingTexts): void {
  const { environment } = terminal.surroundings;
  const overruled = Object.entries(values).find(([name, value]) => (environment[name]?.trim() || value) !== value);
  if (overruled)
    throw new WrongCall(`${overruled[0]} is set in the environment, which wins over your answer. Correct or unset it.`);
  writeSettings(terminal.settings, values);
  terminal.rereadSettings();
}

async function tryServers(settings: Settings, progress: Progress): Promise<void> {
  settings.need("COLLAR_SMTP_URL");
  const messages = await mailboxFor(settings).probe();
  await senderFor(settings).probe?.();
  progress.tell(`The mailbox opens, and holds ${counted(messages, "message")}. The bot can send mail.`);
}

function signInTerms({ settings, surroundings }: Terminal, progress: Progress, clientId: string): SignIn {
  return {
    address: settings.need("COLLAR_ADDRESS"),
    tokenUrl: settings.get("COLLAR_OAUTH_TOKEN_URL") ?? new URL(MICROSOFTS_TOKEN_URL),
    clientId,
    clientSecret: settings.get("COLLAR_OAUTH_CLIENT_SECRET"),
    visit: async (page) => {
      progress.tell(`Sign in as the bot, not as yourself, at this address:\n\n${page}\n`);
      surroundings.openBrowser?.(page);
      return undefined;
    },
  };
}

async function signedIn(terms: SignIn, signal: AbortSignal): Promise<SettingTexts> {
  return {
    COLLAR_OAUTH_TOKEN_URL: terms.tokenUrl.href,
    COLLAR_OAUTH_CLIENT_ID: terms.clientId,
    COLLAR_OAUTH_REFRESH_TOKEN: await signIn(terms, signal),
  };
}

/** For `--yes`. Settings that name an OAuth app and have no token yet still need the officer to sign in. */
export async function checkAccount(terminal: Terminal, progress: Progress, signal: AbortSignal): Promise<void> {
  const { settings } = terminal;
  for (const name of ["COLLAR_OFFICER", "COLLAR_ADDRESS"] as const) settings.need(name);
  const clientId = settings.get("COLLAR_OAUTH_CLIENT_ID");
  if (clientId && !settings.has("COLLAR_OAUTH_REFRESH_TOKEN"))
    save(terminal, await signedIn(signInTerms(terminal, progress, clientId), signal));
  await tryServers(terminal.settings, progress);
}

const checkAddress = (answer: string): string | undefined =>
  isAddress(answer) ? undefined : "That is not a mail address. Type one like wren@example.org.";

async function askOfficer(terminal: Terminal, dialogue: Dialogue): Promise<void> {
  const nickname = await dialogue.ask({
    message: "Your nickname in Agora, as the Registrar lists it",
    check: (answer) =>
      CATALOGUE.COLLAR_OFFICER.schema.safeParse(`${answer} <a@example.org>`).success
        ? undefined
        : "Type only the nickname. Your address is the next question.",
  });
  const address = await dialogue.ask({ message: "Your own mail address, for the weekly brief", check: checkAddress });
  save(terminal, { COLLAR_OFFICER: `${nickname} <${address}>` });
}

async function askBotsAddress(terminal: Terminal, dialogue: Dialogue): Promise<void> {
  const { settings } = terminal;
  const officers = settings.need("COLLAR_OFFICER").address;
  const address = await dialogue.ask({
    message: "The bot's mail address. It needs a mailbox of its own",
    initialValue: settings.get("COLLAR_ADDRESS") ?? "",
    check: (answer) =>
      answer.toLowerCase() === officers
        ? "That is your own. Make a new mailbox for the bot, at any provider."
        : checkAddress(answer),
  });
  save(terminal, { COLLAR_ADDRESS: address.toLowerCase() });
}

async function askServers(address: string, dialogue: Dialogue, earlier?: MailServers): Promise<MailServers> {
  const askFor = async (protocol: "imap" | "smtp", message: string): Promise<string> => {
    const answer = await dialogue.ask({
      message,
      placeholder: `${protocol}.example.org, or HOST:PORT`,
      initialValue: earlier?.[protocol] ?? "",
      check: (typed) => (readServer(typed, protocol) ? undefined : `Type a name such as ${protocol}.example.org.`),
    });
    return readServer(answer, protocol) ?? answer;
  };
  return {
    imap: await askFor("imap", "The IMAP server, which holds the bot's mail"),
    smtp: await askFor("smtp", "The SMTP server, which sends it"),
    user: await dialogue.ask({ message: "The user name for them", initialValue: earlier?.user ?? address }),
  };
}

async function chooseServers(address: string, dialogue: Dialogue): Promise<MailServers> {
  const found = await findServers(address, onTheInternet());
  if (!found) {
    dialogue.warn("Collar cannot find that provider's servers. The provider's help pages name them.");
    return askServers(address, dialogue);
  }
  const hosts = [found.imap, found.smtp].map((url) => new URL(url).hostname);
  // DNS can be forged, so the password goes outside the address's own domain only if the officer agrees.
  const isExpected = "name" in found || hosts.every((host) => `.${host}`.endsWith(`.${address.split("@")[1]}`));
  const sentence = `Its servers are ${hosts.join(" and ")}.`;
  if (isExpected) dialogue.tell(sentence);
  else if (!(await dialogue.confirm(`${sentence} Are those your provider's?`))) return askServers(address, dialogue);
  return found;
}

function urlsFor({ imap, smtp, user }: MailServers, address: string, password?: string): SettingTexts {
  const login = [user ?? address, ...(password ? [password] : [])].map(encodeURIComponent).join(":");
  const withLogin = (url: string): string => url.replace("://", () => `://${login}@`);
  return { COLLAR_IMAP_URL: `${withLogin(imap)}/INBOX`, COLLAR_SMTP_URL: withLogin(smtp) };
}

async function askToSignIn(terminal: Terminal, dialogue: Dialogue, signal: AbortSignal): Promise<SettingTexts> {
  const known = terminal.settings.get("COLLAR_OAUTH_CLIENT_ID");
  if (!known) dialogue.show(renderText("setup/microsoft", {}).trimEnd());
  const clientId = await dialogue.ask({ message: "The app's client ID", initialValue: known ?? "" });
  save(terminal, { COLLAR_OAUTH_CLIENT_ID: clientId });
  const terms = signInTerms(terminal, dialogue, clientId);
  const visit: SignIn["visit"] = async (page, isAnswer, unwanted) => {
    await terms.visit(page, isAnswer, unwanted);
    return dialogue.ask({
      message: "Waiting for you to sign in. If the browser ends on a page that will not load, paste its address here",
      check: (answer) => (isAnswer(answer) ? undefined : "Copy the whole address, which begins http://localhost."),
      signal: unwanted,
    });
  };
  const settings = await signedIn({ ...terms, visit }, signal);
  dialogue.step("Signed in.");
  return settings;
}

async function askForLogin(
  terminal: Terminal,
  dialogue: Dialogue,
  servers: MailServers,
  signal: AbortSignal,
): Promise<SettingTexts> {
  const { settings } = terminal;
  const address = settings.need("COLLAR_ADDRESS");
  const provider = providerWith(servers);
  if (provider ? provider.aboutPassword === null : settings.has("COLLAR_OAUTH_TOKEN_URL"))
    return { ...urlsFor(servers, address), ...(await askToSignIn(terminal, dialogue, signal)) };
  if (provider) dialogue.tell(`That is ${provider.name}. ${provider.aboutPassword}`);
  return urlsFor(servers, address, await dialogue.askSecret("The bot's password"));
}

/** False if it fails in a way that another answer could mend. */
async function succeeds(work: () => Promise<void>, dialogue: Dialogue): Promise<boolean> {
  try {
    await work();
    return true;
  } catch (error) {
    if (!(error instanceof Refusal) || error.message === STOPPED) throw error;
    // The officer is typing answers, and has no setting to correct.
    dialogue.warn(error.message.replace(/ in COLLAR_(?:IMAP|SMTP)_URL/g, "").replace(" The bot keeps trying.", ""));
    return false;
  }
}

function serversIn(settings: Settings): MailServers | undefined {
  const imap = settings.get("COLLAR_IMAP_URL");
  const smtp = settings.get("COLLAR_SMTP_URL");
  if (!imap || !smtp) return undefined;
  const bare = ({ protocol, host }: URL): string => `${protocol}//${host}`;
  return { imap: bare(imap), smtp: bare(smtp), user: imap.username.replaceAll("%40", "@") };
}

const WHAT_NEXT = {
  login: "Give the password, or sign in, again",
  servers: "Change the servers or the user name",
  address: "Change the bot's address",
  stop: "Stop for now",
};

/** Asks only for what the settings lack, or what does not work. A login is saved once the servers have taken it. */
export async function askForAccount(terminal: Terminal, dialogue: Dialogue, signal: AbortSignal): Promise<void> {
  if (!terminal.settings.has("COLLAR_OFFICER")) await askOfficer(terminal, dialogue);
  if (!terminal.settings.has("COLLAR_ADDRESS")) await askBotsAddress(terminal, dialogue);
  const { settings } = terminal;
  const isSetUp = settings.hasMailbox && settings.has("COLLAR_SMTP_URL");
  if (isSetUp && (await succeeds(() => tryServers(settings, dialogue), dialogue))) return;
  if (settings.has("COLLAR_MAILDIR"))
    throw new WrongCall(
      `With COLLAR_MAILDIR, setup cannot ask for the servers. Correct it and COLLAR_SMTP_URL in ${settings.file}.`,
    );

  let servers = serversIn(settings);
  for (let hasFailed = isSetUp; ; hasFailed = true) {
    const next = hasFailed ? await dialogue.choose("What now?", WHAT_NEXT) : "login";
    if (next === "stop") throw new Refusal(STOPPED);
    if (next === "address") await askBotsAddress(terminal, dialogue);
    const address = terminal.settings.need("COLLAR_ADDRESS");
    if (next === "servers") servers = await askServers(address, dialogue, servers);
    else if (!servers || next === "address") servers = await chooseServers(address, dialogue);
    const chosen = servers;
    const tryLogin = async (): Promise<void> => {
      const login = await askForLogin(terminal, dialogue, chosen, signal);
      await tryServers(new Settings({ ...terminal.surroundings.environment, ...login }), dialogue);
      save(terminal, login);
    };
    if (await succeeds(tryLogin, dialogue)) return dialogue.tell(`Saved in ${settings.file}`);
  }
}
