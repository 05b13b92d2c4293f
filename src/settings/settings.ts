import { join } from "node:path";
import { WrongCall } from "../lib/errors.js";
import { homeIn } from "../lib/paths.js";
import type { Contact } from "../lib/people.js";
import { AGORAN_FORUMS } from "../mime/forum.js";
import type { Forums } from "../mime/mail.js";
import { CATALOGUE, type SettingName, type SettingValue } from "./catalogue.js";
import { isSecret, readSettingsFile, type WrittenSetting } from "./file.js";

export type Environment = Record<string, string | undefined>;

export const USUAL_LISTENER = { host: "127.0.0.1", port: 2702 };

/** The environment, over collar.env. Each setting is checked when it is used, so a command needs only its own. */
export class Settings {
  readonly home: string;
  readonly file: string;
  private readonly written: Map<string, WrittenSetting>;

  constructor(environment: Environment) {
    this.home = homeIn(environment);
    this.file = join(this.home, "collar.env");
    this.written = readSettingsFile(this.file);
    for (const name of Object.keys(CATALOGUE)) {
      const text = environment[name]?.trim();
      if (text) this.written.set(name, { text, place: "the environment" });
      // A shell or Docker makes nothing of a value that begins with $.
      else if (text === "" && isSecret(name) && !this.written.has(name))
        this.written.set(name, {
          text,
          place: "the environment",
          doubt: "reads as empty, and so is not set. Put its value in single quotes.",
        });
    }
  }

  has(name: SettingName): boolean {
    return Boolean(this.written.get(name)?.text);
  }

  get<N extends SettingName>(name: N): SettingValue<N> | undefined {
    const setting = this.written.get(name);
    if (!setting?.text) return undefined;
    const { schema, about, example } = CATALOGUE[name];
    const result = schema.safeParse(setting.text);
    if (result.success) return result.data as SettingValue<N>;
    throw new WrongCall(`${name} (in ${setting.place}) cannot be read. ${about} For example: ${name}=${example}`);
  }

  need<N extends SettingName>(name: N): SettingValue<N> {
    const value = this.get(name);
    if (value !== undefined) return value;
    const { about, example } = CATALOGUE[name];
    throw new WrongCall(
      `${name} is not set. ${about} Put a line like ${name}=${example} in ${this.file} ("collar init" writes that file), or set it in the environment. "collar setup" asks for all that a new office needs.`,
    );
  }

  /** For a long run, which should fail at its start and not at the first use. */
  checkAll(): void {
    for (const name of Object.keys(CATALOGUE) as SettingName[]) this.get(name);
  }

  /** Settings that may not do what their writer meant. */
  get warnings(): string[] {
    return [...this.written].flatMap(([name, { place, doubt }]) => {
      const warning = name in CATALOGUE ? doubt : "is not a setting. Check its spelling.";
      return warning ? `${name} (${place}) ${warning}` : [];
    });
  }

  get databaseUrl(): string | undefined {
    return this.get("DATABASE_URL");
  }

  get forums(): Forums {
    return {
      public: this.get("COLLAR_PUBLIC_FORUMS") ?? AGORAN_FORUMS.public,
      discussion: this.get("COLLAR_DISCUSSION_FORUMS") ?? AGORAN_FORUMS.discussion,
    };
  }

  /** With no slash at its end, and no password. */
  get site(): string | undefined {
    const url = this.get("COLLAR_SITE_URL");
    return url && url.origin + url.pathname.replace(/\/+$/, "");
  }

  /** The officer can reach the site even where players cannot. */
  get officersSite(): string | undefined {
    const listening = this.get("COLLAR_HTTP") ?? USUAL_LISTENER;
    if (this.site || listening === "off" || listening.port === 0) return this.site;
    const { host, port } = listening;
    return `http://${/^(0\.0\.0\.0|.*:.*)$/.test(host) ? "localhost" : host}:${port}`;
  }

  get reportTo(): string {
    return this.get("COLLAR_REPORT_TO") ?? "agora-official@agoranomic.org";
  }

  /** Every address at which mail becomes public. Only an approved draft may go to one. */
  get lists(): string[] {
    const forums = [this.forums, AGORAN_FORUMS].flatMap((some) => [...some.public, ...some.discussion]);
    return [...forums, this.reportTo];
  }

  /** The From of approved public mail. */
  get publicFrom(): Contact {
    const from = this.get("COLLAR_FROM");
    return {
      nickname: from?.nickname || this.need("COLLAR_OFFICER").nickname,
      address: from?.address ?? this.need("COLLAR_ADDRESS"),
    };
  }

  /** Either token is enough to count, so that the lack of the other is reported. */
  get hasSlack(): boolean {
    return this.has("COLLAR_SLACK_APP_TOKEN") || this.has("COLLAR_SLACK_BOT_TOKEN");
  }

  /** A group that plays Zendo in Slack needs no mail settings. */
  get slackOnly(): boolean {
    return this.hasSlack && !this.hasMailbox && !this.has("COLLAR_OFFICER");
  }

  get hasMailbox(): boolean {
    return this.has("COLLAR_IMAP_URL") || this.has("COLLAR_MAILDIR");
  }
}
