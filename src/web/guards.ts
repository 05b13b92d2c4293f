// What stands before every route.
import { createHash, timingSafeEqual } from "node:crypto";
import { isIP } from "node:net";
import type { MiddlewareHandler } from "hono";
import { HTTPException } from "hono/http-exception";
import type { Settings } from "../settings/settings.js";

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "form-action 'self'",
  "base-uri 'none'",
  "frame-ancestors 'none'",
].join("; ");

const HEADERS = Object.entries({
  "Content-Security-Policy": POLICY,
  "X-Content-Type-Options": "nosniff",
  "Referrer-Policy": "no-referrer",
  "Cross-Origin-Resource-Policy": "same-origin",
  "X-Robots-Tag": "noindex",
  "Cache-Control": "private, no-cache",
});

const bare = (host: string): string => host.toLowerCase().replace(/^\[|\]$|\.$/g, "");

/**
 * Another site can point its own name at this machine, and so read this site through a visitor's browser.
 * It cannot do that with a numeric address, with localhost, or with a name that the officer chose.
 */
function isOwnName(host: string, settings: Settings): boolean {
  const name = bare(host);
  if (isIP(name) || name === "localhost" || name.endsWith(".localhost")) return true;
  const listener = settings.get("COLLAR_HTTP");
  const chosen = [settings.get("COLLAR_SITE_URL")?.hostname, listener === "off" ? undefined : listener?.host];
  return chosen.some((one) => one !== undefined && bare(one) === name);
}

/** Digests are of one length, so the comparison's time tells nothing of the password's. */
function opens(authorization: string | undefined, password: string): boolean {
  const given = Buffer.from(/^Basic +(\S+) *$/i.exec(authorization ?? "")?.[1] ?? "", "base64").toString("utf8");
  const digest = (text: string): Buffer => createHash("sha256").update(text.normalize()).digest();
  return timingSafeEqual(digest(given.slice(given.indexOf(":") + 1)), digest(password)) && given.includes(":");
}

/** The paths that are `open` hold nothing of the record, so anyone may read them. */
export function guard(settings: Settings, open: string[]): MiddlewareHandler {
  const password = settings.get("COLLAR_HTTP_PASSWORD");
  return async (context, next) => {
    const { req: request } = context;
    for (const [name, value] of HEADERS) context.header(name, value);
    const guarded = !open.includes(request.path);
    // A browser keeps a password for one name only, so a site that has one is safe under any name.
    if (guarded && !password && !isOwnName(new URL(request.url).hostname, settings)) {
      throw new HTTPException(403, {
        message: "This site does not answer to that name. If the name is yours, set COLLAR_SITE_URL to its address.",
      });
    }
    if (guarded && password && request.path !== "/health" && !opens(request.header("Authorization"), password)) {
      context.header("WWW-Authenticate", 'Basic realm="Collar", charset="UTF-8"');
      throw new HTTPException(401, { message: "This site needs its password. Any user name goes with it." });
    }
    if (request.method !== "GET" && request.method !== "HEAD") {
      context.header("Allow", "GET, HEAD");
      throw new HTTPException(405, { message: "This site is read-only. To act in the game, write to a public forum." });
    }
    await next();
  };
}
