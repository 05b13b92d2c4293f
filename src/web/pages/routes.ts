import type { Hono, Context as HttpContext } from "hono";
import { WrongCall } from "../../lib/errors.js";
import { withArchiveUrls } from "../../runtime/archive-urls.js";
import type { OfficeOnSite, PageDefinition } from "../office-site.js";
import { routeOf, type Site, type Visit, visiting } from "../site.js";
import * as archive from "./archive.js";
import type { RenderPage } from "./engine.js";
import { lookup } from "./lookup.js";
import { officePage } from "./office.js";
import { keepingDate, refuseFuture } from "./past.js";
import * as record from "./record.js";

function pagesOf(offices: OfficeOnSite[], isStatic: boolean): PageDefinition[] {
  const fronts = offices.flatMap(({ office, home, front }): PageDefinition[] => {
    const page: Omit<PageDefinition, "path"> = front ?? {
      template: "office",
      fill: (visit) => officePage(office, visit),
    };
    // A page that is made from the state is at the office's name, even when it is also the site's front page.
    const paths = front ? [home] : [home, `/${office.law.office.id}`];
    return [...new Set(paths)].map((path) => ({ ...page, path }));
  });
  return [
    ...fronts,
    ...offices.flatMap(({ pages = [] }) => pages),
    { path: "/history", template: "history", fill: record.history },
    { path: "/entries/{id}", template: "entry", fill: (visit) => record.entry(visit, offices) },
    { path: "/players", template: "players", fill: record.players },
    { path: "/players/{nickname}", template: "player", fill: (visit) => record.player(visit, offices) },
    { path: "/reports", template: "reports", fill: archive.reports },
    { path: "/reports/{id}", template: "report", fill: archive.report },
    { path: "/messages", template: "messages", fill: archive.messages },
    { path: "/messages/{messageId}", template: "message", fill: archive.message },
    { path: "/search", template: isStatic ? "search-in-browser" : "search", fill: archive.searchPage },
    { path: "/lookup", template: "lookup", fill: lookup },
    { path: "/lookup/{kind}/{key}", template: "lookup", fill: lookup },
    { path: "/zendo", template: "zendo", fill: archive.zendo },
    { path: "/zendo/{number}", template: "zendo-game", fill: archive.zendoGame },
    { path: "/api", template: "api", fill: archive.api },
  ];
}

const feedsOf = (offices: OfficeOnSite[]): PageDefinition[] => [
  { path: "/feed.atom", template: "feed", fill: archive.feed },
  ...offices.flatMap(({ feeds = [] }) => feeds),
];

/** The site's address as the visitor knows it, which a proxy passes on in these headers. */
function originOf({ req: request }: HttpContext): string {
  const first = (name: string): string | undefined => request.header(name)?.split(",")[0]?.trim();
  const scheme = first("X-Forwarded-Proto") === "https" ? "https" : "http";
  const forwarded = `${scheme}://${first("X-Forwarded-Host") ?? new URL(request.url).host}`;
  return new URL(URL.canParse(forwarded) ? forwarded : request.url).origin;
}

async function fillPage(page: PageDefinition, visit: Visit): Promise<{ visit: Visit; filled: object }> {
  try {
    refuseFuture(visit);
    return { visit, filled: await page.fill(visit) };
  } catch (error) {
    if (!(error instanceof WrongCall && page.showsProblems)) throw error;
    const plain = { ...visit, given: {} };
    return { visit: plain, filled: { ...(await page.fill(plain)), problem: error.message, typed: visit.given } };
  }
}

export function addPages(app: Hono, site: Site, offices: OfficeOnSite[], render: RenderPage): void {
  for (const page of pagesOf(offices, site.exported !== undefined)) {
    app.get(
      routeOf(page.path),
      visiting(site, async (asked, http) => {
        const { visit, filled } = await fillPage(page, asked);
        const values = await withArchiveUrls(visit.context.sql, filled, visit.mask.text);
        const html = render(page.template, visit.mask.all(values), visit.given);
        return http.html(keepingDate(html, visit), "problem" in values ? 400 : 200);
      }),
    );
  }
  for (const { path, template, fill } of feedsOf(offices)) {
    app.get(
      path,
      visiting(site, async (visit, http) => {
        const values = { ...visit.mask.all(await fill(visit)), origin: site.exported ? "" : originOf(http) };
        return http.body(render(template, values), 200, { "Content-Type": "application/atom+xml; charset=utf-8" });
      }),
    );
  }
}
