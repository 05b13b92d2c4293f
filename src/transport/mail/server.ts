// What IMAP and SMTP addresses have in common.

import { causeOf, codeOf, messageOf, Refusal } from "../../lib/errors.js";
import { isLoopback } from "../../lib/loopback.js";
import { hiding, type OAuth } from "./oauth.js";

export interface Server {
  setting: string;
  host: string;
  port: number;
  /** TLS from the first byte. Otherwise STARTTLS is required, except on loopback. */
  secure: boolean;
  loopback: boolean;
  auth: { user: string; pass: string } | undefined;
  /** Used in place of the password, where the URL has a user and no password. */
  oauth: OAuth | undefined;
  path: string;
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    // A bare % is most likely part of the password.
    return text;
  }
}

export function serverAt(url: URL, setting: string, ports: { plain: number; secure: number }, oauth?: OAuth): Server {
  const secure = url.protocol.endsWith("s:");
  const host = url.hostname.replace(/^\[|\]$/g, "").toLowerCase();
  return {
    setting,
    host,
    port: Number(url.port) || (secure ? ports.secure : ports.plain),
    secure,
    loopback: isLoopback(host),
    auth: url.username ? { user: decoded(url.username), pass: decoded(url.password) } : undefined,
    oauth: url.username && !url.password ? oauth : undefined,
    path: decoded(url.pathname.slice(1)),
  };
}

/** What imapflow and nodemailer add to an error. */
export interface ServerError {
  responseText?: string;
  reason?: string;
  serverResponseCode?: string;
  authenticationFailed?: boolean;
  responseCode?: number;
  command?: string;
}

/** A server's words, safe to show: some repeat the login that they refused, as it was sent. */
export function saidBy({ auth, oauth }: Server, error: unknown): string {
  const { responseText, reason, serverResponseCode } = error as ServerError;
  const words = [serverResponseCode && `[${serverResponseCode}]`, responseText ?? reason].filter(Boolean).join(" ");
  const secret = oauth?.current ?? auth?.pass ?? "";
  const sent = secret ? [`\0${auth?.user}\0${secret}`, bearer(auth?.user, secret), secret] : [];
  return causeOf(hiding(words || messageOf(error), [...sent.map(base64), secret]));
}

const base64 = (text: string): string => Buffer.from(text).toString("base64");
const bearer = (user: string | undefined, token: string): string => `user=${user}\x01auth=Bearer ${token}\x01\x01`;

/** RFC 5530's codes, and the words of providers that give a lasting code for a passing limit. */
const PASSING =
  /\[(UNAVAILABLE|INUSE|LIMIT|SERVERBUG)\]|\b5\.4\.5\b|too many (simultaneous|concurrent|connections|login|messages)|(sending|submission|daily|hourly|rate).{0,12}(quota|limit)/i;

export function isPassing(error: unknown, said: string): boolean {
  return Math.floor(((error as ServerError).responseCode ?? 0) / 100) === 4 || PASSING.test(said);
}

/** Whether a diagnosis is of a refused password or token, which will not mend itself. */
export const isRefusedLogin = (problem: string): boolean => /^\S+ refused the /.test(problem);

/** The cause and the remedy, for a failure that would meet every mail alike. */
export function diagnose(server: Server, error: unknown): string {
  if (error instanceof Refusal) return error.message;
  const { setting, host, port, oauth } = server;
  const said = saidBy(server, error);
  const where = `${host}:${port}`;
  if (isPassing(error, said)) return `${where} refuses for now, saying "${said}". The bot keeps trying.`;
  if (codeOf(error) === "EAUTH" || (error as ServerError).authenticationFailed) {
    oauth?.discard();
    if (oauth)
      return `${where} refused the bot's access token, saying "${said}". Check the user in ${setting}, and that the sign-in granted IMAP and SMTP.`;
    if (/\b5\.7\.139\b|basic ?auth/i.test(said))
      return `${where} refused the password, saying "${said}". It takes only OAuth: run "collar setup" to sign in.`;
    return `${where} refused the user name or password, saying "${said}". Correct them in ${setting}; many providers need an app password.`;
  }
  if (/certificate|self.signed|altnames/i.test(said)) {
    return `The TLS certificate of ${where} cannot be verified (${said}). Check the host in ${setting}; for a private authority, set NODE_EXTRA_CA_CERTS.`;
  }
  if (/STARTTLS|\bSSL\b|\bTLS\b/i.test(said)) {
    return `No encrypted connection to ${where} could be made (${said}). Check that the scheme in ${setting} suits the port.`;
  }
  return `${where} is not usable: ${said}. Check that the server is up, and the address in ${setting}.`;
}
