// Turns a refresh token into access tokens (RFC 6749, section 6), for IMAP and SMTP alike.
import { mkdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { causeOf, Refusal, WrongCall } from "../../lib/errors.js";
import { syncPath, writeSecretFile } from "../../lib/files.js";
import { digest } from "../../lib/hash.js";
import { isLoopback } from "../../lib/loopback.js";
import { randomHex } from "../../lib/random.js";
import type { Settings } from "../../settings/settings.js";

const ANSWER = z
  .object({
    access_token: z.string(),
    refresh_token: z.string(),
    expires_in: z.coerce.number(),
    error: z.string(),
    error_description: z.string(),
  })
  .partial()
  .catch({});

export function hiding(text: string, secrets: (string | undefined)[]): string {
  return secrets.reduce<string>(
    (rest, secret) => (secret && secret.length > 2 ? rest.replaceAll(secret, "[hidden]") : rest),
    text,
  );
}

export function refuseUnencrypted(tokenUrl: URL): void {
  if (tokenUrl.protocol !== "https:" && !isLoopback(tokenUrl.hostname))
    throw new WrongCall("COLLAR_OAUTH_TOKEN_URL would send the token unencrypted. Begin it with https://.");
}

export class OAuth {
  private readonly url: URL;
  private readonly client: { client_id: string; client_secret?: string };
  private readonly given: string;
  /** Named for the token in the settings, so that a new one there starts afresh. No database: the alarm needs it too. */
  private readonly file: string;
  private unsaved: string | null = null;
  private until = 0;
  private refreshing: Promise<string> | null = null;
  current = "";

  constructor(private readonly settings: Settings) {
    this.url = settings.need("COLLAR_OAUTH_TOKEN_URL");
    refuseUnencrypted(this.url);
    const secret = settings.get("COLLAR_OAUTH_CLIENT_SECRET");
    this.client = { client_id: settings.need("COLLAR_OAUTH_CLIENT_ID"), ...(secret ? { client_secret: secret } : {}) };
    this.given = settings.need("COLLAR_OAUTH_REFRESH_TOKEN");
    this.file = join(settings.home, `refresh-token-${digest(this.given).slice(0, 12)}`);
  }

  /** One refresh at a time, since a provider may take a second use of a refresh token for theft. */
  async accessToken(): Promise<string> {
    this.save();
    if (Date.now() < this.until) return this.current;
    this.refreshing ??= this.refresh().finally(() => {
      this.refreshing = null;
    });
    return this.refreshing;
  }

  /** After a mail server has refused the access token. */
  discard(): void {
    this.until = 0;
  }

  /** Read each time, because `collar doctor` may have had it replaced beside a running bot. */
  private refreshToken(): string {
    try {
      return this.unsaved ?? readFileSync(this.file, "utf8");
    } catch {
      return this.given;
    }
  }

  private save(): void {
    if (this.unsaved === null) return;
    const draft = `${this.file}.${randomHex().slice(0, 8)}`;
    try {
      mkdirSync(this.settings.home, { recursive: true, mode: 0o700 });
      writeSecretFile(draft, this.unsaved);
      renameSync(draft, this.file);
      syncPath(this.settings.home);
      this.unsaved = null;
    } catch {
      // The officer must still hear of a full disk. The next login tries again.
      rmSync(draft, { force: true });
    }
  }

  private async refresh(): Promise<string> {
    const token = this.refreshToken();
    const later = (said: string): Refusal =>
      new Refusal(
        `${this.url.host} gives no access token just now (${said}). The bot keeps trying; if it lasts, check COLLAR_OAUTH_TOKEN_URL.`,
      );
    const response = await fetch(this.url, {
      method: "POST",
      body: new URLSearchParams({ grant_type: "refresh_token", refresh_token: token, ...this.client }),
      redirect: "error",
      signal: AbortSignal.timeout(10_000),
    }).catch((error: Error) => Promise.reject(later(causeOf(error.cause ?? error))));
    const answer = ANSWER.parse(await response.json().catch(() => null));
    if (!answer.access_token) {
      const words = [response.status, answer.error, answer.error_description].filter(Boolean).join(" ");
      const said = causeOf(hiding(words, [token, this.client.client_secret]));
      if (!/^(invalid|unauthorized|unsupported)_|_required$/.test(answer.error ?? "")) throw later(said);
      throw new Refusal(
        `${this.url.host} refused the bot's sign-in (${said}). Check COLLAR_OAUTH_CLIENT_ID, or run "collar setup" to sign in again for a new COLLAR_OAUTH_REFRESH_TOKEN.`,
      );
    }
    if (answer.refresh_token && answer.refresh_token !== token) this.unsaved = answer.refresh_token;
    this.save();
    this.current = answer.access_token;
    this.until = Date.now() + ((answer.expires_in ?? 600) - 60) * 1000;
    return answer.access_token;
  }
}
