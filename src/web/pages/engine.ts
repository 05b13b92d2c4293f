// The pages' own Liquid, which escapes all that it prints. No template uses `raw`, `echo` or `cycle`, which would not.

import { type FilterImplOptions, Liquid } from "liquidjs";
import upperFirst from "lodash/upperFirst.js";
import { counted } from "../../lib/layout.js";
import { packagePath } from "../../lib/paths.js";
import { BEGINNING, iso, readInstant } from "../../lib/time.js";
import { splitAtReferences } from "../../runtime/queries/lookups/references.js";
import type { Given } from "../../runtime/queries/query.js";
import type { OfficeOnSite } from "../office-site.js";

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;" };
/** What XML forbids, and the overrides that would let a name reverse the text after it. */
const UNPRINTABLE = /[^\P{Cc}\n\t]|[\p{Cs}\ufffe\uffff\u202a-\u202e\u2066-\u2069]/gu;

const escaped = (value: unknown): string =>
  String(value ?? "")
    .replace(UNPRINTABLE, "")
    .replace(/[&<>"']/g, (character) => ENTITIES[character] ?? "");

/** One step of a path, or one value of a query. */
const encoded = (text: unknown): string =>
  encodeURIComponent(String(text).replace(/\p{Cs}/gu, "\ufffd")).replaceAll("%40", "@");

function day(time: string): string {
  const date = new Date(time);
  return date.getTime() === BEGINNING ? "an unknown date" : date.toUTCString().slice(5, 16).replace(/^0/, "");
}

const FILTERS = {
  encoded,
  // A browser would take a Message-ID of dots for a step up the path.
  message_link: (id: string, arrival?: number | null) =>
    `/messages/${encoded(/^\.\.?$/.test(id) ? `<${id}>` : id)}${arrival ? `?arrival=${arrival}` : ""}`,
  day,
  instant: (written: string) => iso(readInstant(written) ?? BEGINNING),
  clock: (time: string) => (Date.parse(time) === BEGINNING ? "" : `${new Date(time).toUTCString().slice(-12, -7)} UTC`),
  rule: (names: unknown) => String(names ?? "").replace(/\bR(?=\d)/g, "Rule\u00a0"),
  host: (url: string) => url.split("/")[2],
  // Once it has passed, a claim's deadline would mislead. The claim's own page says what became of it.
  without_deadline: (reason: string) => reason.replace(/, to be answered by [^.]*/, ""),
  references: (text: unknown) => splitAtReferences(String(text ?? "")),
  // Text that was wrapped for mail is joined again, to fit a phone. An item of a list keeps its own line.
  paragraphs: (text: string) =>
    text.split(/\n\s*\n/).map((lines) => lines.replace(/\n\s*(?!\s|[-*] |\(?\w[.)] )/g, " ")),
  list_name: (address: string) => address.split("@")[0],
  counted,
};

/** What a page calls the kinds of entry that every office has. */
const LABELS: Record<string, string> = {
  object: "Objection",
  "withdraw-objection": "Withdrawal of an objection",
  support: "Support for an intent",
  "withdraw-support": "Withdrawal of support",
  register: "Registration",
  deregister: "Deregistration",
  resign: "Resignation",
  deputise: "Deputisation",
  "claim-of-error": "Claim of error",
  "deny-claim": "Denial of a claim of error",
  "withdraw-claim": "Withdrawal of a claim of error",
  petition: "Petition",
  report: "Weekly report",
  roster: "Registrar’s report",
  unknown: "Unclear announcement",
};

function menuOf(offices: OfficeOnSite[]): { path: string }[] {
  const own = offices.flatMap(({ menu = [] }) => menu);
  const common = ["history", "players", "reports", "messages", "lookup", "search", "zendo"];
  return [
    ...own.filter(({ leading }) => !leading),
    ...offices.slice(1).map(({ office, home }) => ({ path: home, label: office.law.office.title })),
    ...common.map((name) => ({ path: `/${name}`, label: name === "lookup" ? "Look up" : upperFirst(name) })),
    ...own.filter(({ leading }) => leading),
  ];
}

/** `values` must be masked. `asked` is what the visitor gave, which only goes back into the form that sent it. */
export type RenderPage = (template: string, values: object, asked?: Given) => string;

export function pageRenderer(offices: OfficeOnSite[], isStatic: boolean): RenderPage {
  const liquid = new Liquid({
    root: [packagePath("templates/pages"), packagePath("templates")],
    extname: ".liquid",
    cache: true,
    strictFilters: true,
    jsTruthy: true,
    outputEscape: escaped,
  });
  const labels: Record<string, string> = Object.assign({}, LABELS, ...offices.map(({ office }) => office.labels));
  const label = (kind: string): string => labels[kind] ?? upperFirst(kind.replaceAll("-", " "));
  const filters: Record<string, FilterImplOptions> = Object.assign(
    { label },
    FILTERS,
    ...offices.map((one) => one.filters),
  );
  for (const [name, filter] of Object.entries(filters)) liquid.registerFilter(name, filter);

  const shown = offices.map(({ office, ...rest }) => ({ ...office.law.office, ...rest }));
  const site = {
    ...shown[0],
    isStatic,
    offices: shown,
    menu: menuOf(offices).filter(({ path }) => !isStatic || path !== "/lookup"),
    feeds: offices.flatMap(({ feeds = [] }) => feeds),
    styles: offices.flatMap(({ assets = [] }) => assets.filter(({ type }) => type === "text/css")),
  };
  return (template, values, asked = {}) => {
    const named = shown.find(({ id }) => id === asked.office?.toLowerCase()) ?? shown[0];
    return String(
      liquid.renderFileSync(template, values, { globals: { asked, site: { ...site, asked: named } } }),
    ).trimStart();
  };
}
