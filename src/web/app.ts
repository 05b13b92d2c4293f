import { type Context, Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { causeOf, WrongCall } from "../lib/errors.js";
import { addApi } from "./api/routes.js";
import { addAssets } from "./assets.js";
import { guard } from "./guards.js";
import { health } from "./health.js";
import { maskFor } from "./mask.js";
import { renderPage } from "./pages/engine.js";
import { addPages } from "./pages/routes.js";
import { NotFound, type Site, type SiteParts } from "./site.js";

function failure(context: Context, { app, mask }: Site, status: ContentfulStatusCode, message: string): Response {
  if (context.req.path.startsWith("/api/")) return context.json({ error: mask.text(message) }, status);
  return context.html(renderPage("error", mask.all({ status, message }), app.offices), status);
}

export function siteApp(parts: SiteParts): Hono {
  const { settings } = parts.app;
  const site = { ...parts, mask: maskFor(settings.lists) };
  const app = new Hono({ strict: false });
  app.use(guard(settings));
  app.get("/health", async (context) => {
    const found = await health(site);
    return context.json(found, found.ok ? 200 : 503);
  });
  addApi(app, site);
  addPages(app, site);
  addAssets(app);
  app.notFound((context) => failure(context, site, 404, "There is nothing at this address."));
  app.onError((error, context) => {
    if (error instanceof HTTPException) return failure(context, site, error.status, error.message);
    if (error instanceof NotFound) return failure(context, site, 404, error.message);
    if (error instanceof WrongCall) return failure(context, site, 400, error.message);
    site.log.error({ part: "site" }, causeOf(error));
    return failure(context, site, 500, "The record cannot be read just now. Try again shortly; the log has the cause.");
  });
  return app;
}
