import { type Context, Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { causeOf, NotFound, NotYet, WrongCall } from "../lib/errors.js";
import { maskFor } from "../runtime/masking/mask.js";
import { addApi } from "./api/routes.js";
import { addAssets, assetsOf } from "./assets.js";
import { guard } from "./guards.js";
import { health } from "./health.js";
import { officesOnSite } from "./office-site.js";
import { pageRenderer } from "./pages/engine.js";
import { addPages } from "./pages/routes.js";
import type { SiteParts } from "./site.js";

export async function siteApp(parts: SiteParts): Promise<Hono> {
  const { settings } = parts.app;
  const site = { ...parts, mask: maskFor(settings.lists) };
  const offices = await officesOnSite(parts.app.offices);
  const render = pageRenderer(offices, parts.exported !== undefined);

  function failure(context: Context, status: ContentfulStatusCode, message: string, later?: string): Response {
    if (context.req.path.startsWith("/api/")) return context.json({ error: site.mask.text(message) }, status);
    return context.html(render("error", site.mask.all({ status, message, later })), status);
  }

  const app = new Hono({ strict: false });
  // The page that refuses a visitor needs its style too.
  const looks = assetsOf(offices).filter(({ type }) => type !== "text/javascript");
  if (!parts.exported)
    app.use(
      guard(
        settings,
        looks.map(({ path }) => path),
      ),
    );
  app.get("/health", async (context) => {
    const found = await health(site);
    return context.json(found, found.ok ? 200 : 503);
  });
  addApi(app, site);
  addPages(app, site, offices, render);
  addAssets(app, offices);
  app.notFound((context) => failure(context, 404, "There is nothing at this address."));
  app.onError((error, context) => {
    if (error instanceof HTTPException) return failure(context, error.status, error.message);
    if (error instanceof NotYet) return failure(context, 404, error.message, new URL(context.req.url).pathname);
    if (error instanceof NotFound) return failure(context, 404, error.message);
    if (error instanceof WrongCall) return failure(context, 400, error.message);
    // An export must fail, and not publish the failure as a page.
    if (parts.exported) throw error;
    site.log.error({ part: "site" }, causeOf(error));
    return failure(context, 500, "The record cannot be read just now. Try again shortly; the log has the cause.");
  });
  return app;
}
