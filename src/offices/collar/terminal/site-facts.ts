// Fetches the public facts from the Collar's site, for a player who has no record. Nothing of eir board is sent.
import { InvalidArgumentError } from "commander";
import { causeOf, Refusal } from "../../../lib/errors.js";
import type { PublicFacts } from "../play/public-facts.js";
import { playShape } from "../queries/play.js";

const SECONDS = 30;
const MOST_BYTES = 20_000_000;

/** The site's address as a player would give it: perhaps with no scheme, or as that of its tool. */
export function asSite(text: string): URL {
  const isLocal = /^(?:localhost|127\.|\[::1\])/.test(text);
  const written = text.includes("://") ? text : `${isLocal ? "http" : "https"}://${text}`;
  if (!URL.canParse(written) || !/^https?:/i.test(written))
    throw new InvalidArgumentError("Give the address of the Collar's site, such as https://bingo.example.org.");
  return new URL(written);
}

async function download(site: URL): Promise<string> {
  const base = site.pathname.replace(/\/(?:play|events)(?:\.html|\/index\.html)?\/?$|\/index\.html$|\/+$/, "");
  const login = decodeURIComponent(`${site.username}:${site.password}`);
  const headers = site.password ? { Authorization: `Basic ${Buffer.from(login).toString("base64")}` } : undefined;
  const signal = AbortSignal.timeout(SECONDS * 1000);
  const { status, body } = await fetch(`${site.origin}${base}/api/v1/play`, { headers, signal });
  if (status !== 200 || !body) {
    await body?.cancel();
    throw new Error(status === 401 ? "it needs its password, as in https://me:PASSWORD@HOST" : `HTTP ${status}`);
  }
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of body) {
    bytes += chunk.length;
    if (bytes > MOST_BYTES) throw new Error("its answer is too long");
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

export async function factsFromSite(site: URL): Promise<PublicFacts> {
  const text = await download(site).catch((error: Error) => {
    const cause = causeOf(error.cause ?? error);
    throw new Refusal(`The evidence could not be had from ${site.host}: ${cause}. Check the address of the site.`);
  });
  try {
    const facts: unknown = JSON.parse(text);
    playShape().parse(facts);
    return facts as PublicFacts;
  } catch {
    throw new Refusal(`${site.host} did not answer as the Collar's site does. Give the address of its front page.`);
  }
}
