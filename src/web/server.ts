import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { causeOf, codeOf, messageOf, Refusal } from "../lib/errors.js";
import { pause } from "../lib/wakeup.js";
import { USUAL_LISTENER } from "../settings/settings.js";
import { siteApp } from "./app.js";
import type { SiteParts } from "./site.js";

const RETRY = 5000;

interface OpenSite {
  url: string;
  close(): Promise<void>;
}

async function listen({ host, port }: typeof USUAL_LISTENER, orAnyPort: boolean): Promise<Server> {
  const server = createServer();
  try {
    await once(server.listen(port, host), "listening");
    return server;
  } catch (error) {
    const taken = codeOf(error) === "EADDRINUSE";
    if (taken && orAnyPort) return listen({ host, port: 0 }, false);
    throw new Refusal(
      `Cannot serve the site at ${host}:${port}: ${taken ? "the port is taken" : messageOf(error)}. Set COLLAR_HTTP to another host:port, or to "off".`,
    );
  }
}

/** Null if the settings turn the site off. */
export async function openSite(parts: SiteParts): Promise<OpenSite | null> {
  const { app, log } = parts;
  const wanted = app.settings.get("COLLAR_HTTP");
  if (wanted === "off") return null;
  // Made first, so that a bad setting leaves no port open.
  const { fetch } = await siteApp(parts);
  const server = await listen(wanted ?? USUAL_LISTENER, !wanted);
  const { address, port } = server.address() as AddressInfo;
  // Slack's client shares this process, so the global Request and Response are left as they are.
  server.on("request", getRequestListener(fetch, { overrideGlobalObjects: false, hostname: "localhost" }));
  server.on("error", (error) => log.error({ part: "site" }, causeOf(error)));
  const host = /^(0\.0\.0\.0|::)$/.test(address) ? "localhost" : address.includes(":") ? `[${address}]` : address;
  const url = `http://${host}:${port}/`;
  log.info({ url }, `Serving the site at ${url}`);
  return {
    url,
    close: async () => {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}

/** Serves until the signal, once `ready` has been told where. Returns at once if the site is off. */
export async function serveSite(parts: SiteParts, signal: AbortSignal, ready?: (url: string) => void): Promise<void> {
  const site = await openSite(parts);
  if (!site) return;
  ready?.(site.url);
  if (!signal.aborted) await once(signal, "abort");
  await site.close();
}

/** For the bot, whose mail matters more: a port that is taken is tried again, and nothing is thrown. */
export async function keepSite(parts: SiteParts, signal: AbortSignal): Promise<void> {
  for (let told = ""; !signal.aborted; await pause(RETRY, signal)) {
    try {
      return await serveSite(parts, signal);
    } catch (error) {
      if (told !== causeOf(error)) parts.log.warn({ part: "site" }, `${causeOf(error)} The bot carries on without it.`);
      told = causeOf(error);
    }
  }
}
