import { Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import { search } from "../archive/search.js";
import { summariseState } from "../bingo/summary.js";
import { WrongCall } from "../errors.js";
import { causeOf } from "../log.js";
import { guard } from "./guards.js";
import { health } from "./health.js";
import { maskFor } from "./mask.js";
import { pageFrom, windowOf } from "./paging.js";
import { gameAt, type SiteParts, visit } from "./site.js";

export function siteApp(parts: SiteParts, loopback: () => boolean): Hono {
  const { office, log } = parts;
  const mask = maskFor(office.settings.lists);
  const app = new Hono();
  app.use(guard({ password: office.settings.get("COLLAR_HTTP_PASSWORD"), loopback }));
  app.get("/health", async (context) => {
    const found = await health(parts);
    return context.json(found, found.ok ? 200 : 503);
  });
  app.get("/api/v1/state", (context) =>
    visit(context, office, mask, async (one) => context.json(mask.all(summariseState((await gameAt(one)).game)))),
  );
  app.get("/api/v1/search", (context) =>
    visit(context, office, mask, async (one) => {
      const window = windowOf(one, 20);
      const hits = await search(one.desk, one.query.q ?? "", { ...window, limit: window.limit + 1, mask: mask.text });
      return context.json(pageFrom(one, window, hits));
    }),
  );
  app.onError((error, context) => {
    if (error instanceof HTTPException) return context.json({ error: error.message }, error.status);
    if (error instanceof WrongCall) return context.json({ error: error.message }, 400);
    log.error({ part: "site" }, causeOf(error));
    return context.json({ error: "The record cannot be read just now." }, 500);
  });
  return app;
}
