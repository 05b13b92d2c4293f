// nodemailer's own transport reports a withheld answer as if nothing had been sent, so this drives its connection.
import { Readable } from "node:stream";
import SMTPConnection from "nodemailer/lib/smtp-connection";
import XOAuth2 from "nodemailer/lib/xoauth2";
import { Refusal } from "../../lib/errors.js";
import type { OAuth } from "./oauth.js";
import type { Fate, MailSender } from "./sender.js";
import { diagnose, isPassing, type Server, type ServerError, saidBy, serverAt } from "./server.js";

/** RFC 5321, 4.5.3.2.6: a server may check a message for this long, and giving up sooner makes duplicates. */
const FINAL_DOT_SECONDS = 600;

interface SmtpSession {
  connection: SMTPConnection;
  /** Runs one step, which also fails if the connection does. */
  step(start: (done: (error?: Error | null) => void) => void): Promise<void>;
}

function dial(server: Server, seconds = 30): SmtpSession {
  const { host, port, secure, loopback } = server;
  const timeout = seconds * 1000;
  const connection = new SMTPConnection({
    host,
    port,
    secure,
    requireTLS: !secure && !loopback,
    ignoreTLS: !secure && loopback,
    connectionTimeout: timeout,
    greetingTimeout: timeout,
    socketTimeout: timeout,
  });
  const lost = new Promise<never>((_, reject) => {
    connection.on("error", reject).on("end", () => setImmediate(reject, new Error("it closed the connection")));
  });
  lost.catch(() => {});
  const step: SmtpSession["step"] = (start) =>
    Promise.race([lost, new Promise<void>((resolve, reject) => start((error) => (error ? reject(error) : resolve())))]);
  return { connection, step };
}

async function greet({ connection, step }: SmtpSession, { auth, oauth }: Server): Promise<void> {
  const accessToken = await oauth?.accessToken();
  await step((done) => connection.connect(done));
  if (!auth || !connection.allowsAuth) return;
  const { user } = auth;
  const token =
    accessToken &&
    new XOAuth2({ user, accessToken, provisionCallback: (_user, _renew, give) => give(null, accessToken) });
  await step((done) => connection.login(token ? { user, oauth2: token } : { ...auth }, done));
}

function fateOf(server: Server, error: unknown, begun: boolean): Fate {
  const { responseCode = 0, command } = error as ServerError;
  const problem = saidBy(server, error);
  const down = (): Fate => ({ fate: "down", problem: diagnose(server, error) });
  if (responseCode < 400) return begun ? { fate: "unknown", problem } : down();
  if (isPassing(error, problem)) {
    const ofAccount = command === "MAIL FROM" || responseCode === 421 || responseCode >= 500;
    return ofAccount ? down() : { fate: "deferred", problem };
  }
  // These are about the bot's account, and would fail every mail alike.
  if (command === "MAIL FROM" || responseCode === 530) {
    const remedy = `Check COLLAR_ADDRESS, and the user in ${server.setting}.`;
    return { fate: "down", problem: `${server.host} will not send for the bot: ${problem}. ${remedy}` };
  }
  return { fate: "refused", problem };
}

/** `seconds`, if given, bounds every wait, even that for the answer to the final dot. */
export function smtpPost(
  url: URL,
  seconds?: number,
  signal?: AbortSignal,
  oauth?: OAuth,
): MailSender & { probe(): Promise<void> } {
  const server = serverAt(url, "COLLAR_SMTP_URL", { plain: 587, secure: 465 }, oauth);
  return {
    probe: async () => {
      const session = dial(server, seconds);
      try {
        await greet(session, server);
      } catch (error) {
        throw new Refusal(diagnose(server, error));
      } finally {
        session.connection.close();
      }
    },
    send: async (envelope, raw, begin) => {
      const session = dial(server, seconds);
      const { connection, step } = session;
      let beginning: Promise<boolean> | undefined;
      let greeted = false;
      // On the way out, mail that has begun gets a moment to finish, so that its fate is known.
      const stop = (): void => void setTimeout(() => connection.close(), beginning ? 3000 : 0).unref();
      // nodemailer first reads the message once the server has answered DATA.
      async function* message(): AsyncGenerator<Buffer> {
        beginning = begin();
        if (!(await beginning)) throw new Error("withheld");
        if (connection._socket) connection._socket.setTimeout((seconds ?? FINAL_DOT_SECONDS) * 1000);
        yield raw;
      }
      signal?.addEventListener("abort", stop);
      try {
        await greet(session, server);
        greeted = true;
        await step((done) => connection.send(envelope, Readable.from(message()), done));
        // The long wait is not for the answer to QUIT.
        if (connection._socket) connection._socket.setTimeout(3000);
        connection.quit();
        return { fate: "sent" };
      } catch (error) {
        connection.close();
        if (!greeted) return { fate: "down", problem: diagnose(server, error) };
        const begun = await beginning;
        return begun === false ? { fate: "withheld" } : fateOf(server, error, begun === true);
      } finally {
        signal?.removeEventListener("abort", stop);
      }
    },
  };
}
