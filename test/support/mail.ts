// Invented people, and their mail as raw text.
import { randomUUID } from "node:crypto";

const person = (nickname: string, address: string) => ({ nickname, address });
export const WREN = person("Wren", "wren@example.org");
export const QUILL = person("Quill", "quill@example.org");
export const MARLO = person("Marlo", "marlo+agora@example.net");
export const TANSY = person("Tansy", "tansy@example.com");
export const BOT = "collar-bot@example.org";
export const BUSINESS = "agora-business@agoranomic.org";
export const OFFICIAL = "agora-official@agoranomic.org";
export const DISCUSSION = "agora-discussion@agoranomic.org";

export const UNPAUSE = "I flip the bingo state to unpaused.";
export const COLLAR_DRAWS = "I select a bingo board by the Collar-draws method.";

interface Details {
  at?: number | string;
  id?: string;
  subject?: string;
  headers?: string[];
}

/** Mail straight to the bot. */
export function letter(
  from,
  body: string,
  { at = Date.now(), id = `${randomUUID()}@example.org`, subject = "bingo", headers = [] }: Details = {},
) {
  return [
    ...headers,
    `From: "${from.nickname}" <${from.address}>`,
    `Subject: ${subject}`,
    `Date: ${new Date(at).toUTCString()}`,
    `Message-ID: <${id}>`,
    "Content-Type: text/plain; charset=utf-8",
    "",
    `${body}\n`,
  ].join("\n");
}

export function post(from, body: string, { list = BUSINESS, ...details }: Details & { list?: string } = {}) {
  return letter(from, body, {
    ...details,
    headers: [...(details.headers ?? []), `List-Id: <${list.replace("@", ".")}>`],
  });
}

export const replyTo = (mail, from, body: string, headers: string[] = []) =>
  letter(from, `${body}\n\nCollar bot wrote:\n${mail.body.replace(/^/gm, "> ")}`, {
    subject: `Re: ${mail.subject}`,
    headers,
  });

export const asMbox = (messages: string[]) =>
  messages
    .map((raw) => `From list@example.org Mon Aug  3 09:00:00 2026\n${raw.replace(/^(>*From )/gm, ">$1")}\n`)
    .join("");

export const PROVIDER = "mx.example.net";

/** Mail as the bot's provider delivers it, with its verdict on top. It really came from a server of `domain`. */
export function throughProvider(raw: string | Buffer, domain: string, at = Date.now()) {
  const header = [
    `Received: from mail.${domain} (mail.${domain} [192.0.2.1]) by ${PROVIDER} with ESMTPS; ${new Date(at).toUTCString()}`,
    `Authentication-Results: ${PROVIDER}; dkim=pass header.d=${domain}; spf=pass smtp.mailfrom=${domain}`,
  ];
  return Buffer.concat([Buffer.from(`${header.join("\r\n")}\r\n`), Buffer.from(raw)]);
}
