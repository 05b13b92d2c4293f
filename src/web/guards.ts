// What stands before every route.
import { createHash, timingSafeEqual } from "node:crypto";
import { isIP } from "node:net";
import type { MiddlewareHandler } from "hono";
import { HTTPException } from "hono/http-exception";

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

export function isLoopback(host: string): boolean {
  const bare = host.toLowerCase().replace(/^\[|\]$|\.$/g, "");
  if (isIP(bare)) return /^(::ffff:)?127\.|^::1$/.test(bare);
  return bare === "localhost" || bare.endsWith(".localhost");
}

/** Digests are of one length, so the comparison's time tells nothing of the password's. */
function opens(authorization: string | undefined, password: string): boolean {
  const given = Buffer.from(/^Basic +(\S+) *$/i.exec(authorization ?? "")?.[1] ?? "", "base64").toString("utf8");
  const digest = (text: string): Buffer => createHash("sha256").update(text.normalize()).digest();
  return timingSafeEqual(digest(given.slice(given.indexOf(":") + 1)), digest(password)) && given.includes(":");
}

export interface Door {
  password: string | undefined;
  /** Whether only this machine can connect. */
  loopback: () => boolean;
}

export function guard({ password, loopback }: Door): MiddlewareHandler {
  return async (context, next) => {
    const { req: request } = context;
    for (const [name, value] of HEADERS) context.header(name, value);
    // Another site can point its own name at 127.0.0.1, and so read this one through a visitor's browser.
    if (!password && loopback() && !isLoopback(new URL(request.url).hostname)) {
      throw new HTTPException(403, {
        message:
          "This site answers only to localhost. Have the proxy send Host: localhost, or set COLLAR_HTTP_PASSWORD.",
      });
    }
    if (password && request.path !== "/health" && !opens(request.header("Authorization"), password)) {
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
