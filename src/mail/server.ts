// What IMAP and SMTP addresses have in common.
import { causeOf, codeOf } from "../errors.js";

export interface Server {
  setting: string;
  host: string;
  port: number;
  /** TLS from the first byte. Otherwise STARTTLS is required, except on loopback. */
  secure: boolean;
  loopback: boolean;
  auth: { user: string; pass: string } | undefined;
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

export function serverAt(url: URL, setting: string, ports: { plain: number; secure: number }): Server {
  const secure = url.protocol.endsWith("s:");
  const host = url.hostname.replace(/^\[|\]$/g, "").toLowerCase();
  return {
    setting,
    host,
    port: Number(url.port) || (secure ? ports.secure : ports.plain),
    secure,
    loopback: /^(localhost|127(\.\d{1,3}){3}|::1)$/.test(host),
    auth: url.username ? { user: decoded(url.username), pass: decoded(url.password) } : undefined,
    path: decoded(url.pathname.slice(1)),
  };
}

/** A server's words, safe to show: some repeat the password that they refused. */
export function saidBy({ auth }: Server, error: unknown): string {
  const response = error instanceof Error && "responseText" in error ? ` (${String(error.responseText)})` : "";
  const text = causeOf(causeOf(error) + response);
  return auth && auth.pass.length > 2 ? text.replaceAll(auth.pass, "[hidden]") : text;
}

/** The cause and the remedy, for a failure to connect or log in. */
export function diagnose(server: Server, error: unknown): string {
  const { setting, host, port } = server;
  const said = saidBy(server, error);
  const where = `${host}:${port}`;
  if (codeOf(error) === "EAUTH" || (error instanceof Error && "authenticationFailed" in error)) {
    return `${where} refused the user name or password. Correct them in ${setting}; many providers need an app password.`;
  }
  if (/certificate|self.signed|altnames/i.test(said)) {
    return `The TLS certificate of ${where} cannot be verified (${said}). Check the host in ${setting}; for a private authority, set NODE_EXTRA_CA_CERTS.`;
  }
  if (/STARTTLS|\bSSL\b|\bTLS\b/i.test(said)) {
    return `No encrypted connection to ${where} could be made (${said}). Check that the scheme in ${setting} suits the port.`;
  }
  return `${where} is not usable: ${said}. Check that the server is up, and the address in ${setting}.`;
}
