import assert from "node:assert";
import { Liquid, type Template } from "liquidjs";
import { asName, inQuotes, oneLine, PHONE_COLUMNS, shorten, wrap } from "./layout.js";
import { packagePath } from "./paths.js";
import { type Precision, stamp, when } from "./time.js";

/** A template in `ownFolder` comes before the shipped one. Those are read afresh each time, since they can be edited. */
function newEngine(ownFolder?: string): Liquid {
  const liquid = new Liquid({
    root: [...(ownFolder ? [ownFolder] : []), packagePath("templates")],
    extname: ".liquid",
    // Without a locale, Liquid asks the system for one, which is slow. No template depends on it.
    locale: "en",
    cache: !ownFolder,
    strictFilters: true,
    jsTruthy: true,
    // A line that holds only a tag leaves no trace, so templates can be laid out like their output.
    trimTagRight: true,
    greedy: false,
  });
  // `{% fill "- " %}…{% endfill %}` lays its text out as one paragraph, hanging from the optional label.
  liquid.registerTag("fill", {
    parse(_, rest) {
      this.templates = [];
      const stream = liquid.parser.parseStream(rest);
      stream.on("template", (template: Template) => this.templates.push(template));
      stream.on("tag:endfill", () => stream.stop());
      stream.on("end", () => assert.fail("A fill tag is not closed."));
      stream.start();
    },
    *render(context): Generator<unknown, string, string> {
      const text = yield liquid.renderer.renderTemplates(this.templates, context);
      return `${wrap(text, this.token.args.trim().slice(1, -1))}\n`;
    },
  });
  liquid.registerFilter("rule", (names: unknown) => String(names ?? "").replace(/\bR(?=\d)/g, "Rule "));
  liquid.registerFilter("stamp", (at: number | string) => stamp(new Date(at).getTime()));
  liquid.registerFilter("when", (at: number | string, precision?: Precision) =>
    when({ at: new Date(at).getTime(), precision }),
  );
  liquid.registerFilter("wrap", (text: unknown, first?: string, rest?: string) =>
    wrap(String(text ?? ""), first, rest),
  );
  liquid.registerFilter("narrow", (text: unknown, first?: string, rest?: string) =>
    wrap(String(text ?? ""), first, rest, PHONE_COLUMNS),
  );
  liquid.registerFilter("one_line", (text: unknown) => oneLine(String(text ?? "")));
  liquid.registerFilter("name", (text: unknown) => asName(String(text ?? "")));
  liquid.registerFilter("names", (names: string[]) => names.map(asName).join(", ") || "none");
  liquid.registerFilter("in_quotes", (text: unknown) => inQuotes(String(text ?? "")));
  liquid.registerFilter("shorten", (text: unknown, most: number) => shorten(String(text ?? ""), most));
  liquid.registerFilter("message_link", (id: string, site?: string) =>
    site ? `${site}/messages/${encodeURIComponent(id).replaceAll("%40", "@")}` : `<${oneLine(id)}>`,
  );
  return liquid;
}

/** What `renderText` uses. `used` collects the names of the values that templates ask for. */
let current: { engine: Liquid; used?: Set<string> } = { engine: newEngine() };

/** Does some synchronous rendering with the templates in a folder, and says which values they used. */
export function withTemplatesIn<T>(folder: string, render: () => T): { result: T; used: Set<string> } {
  const shipped = current;
  const used = new Set<string>();
  current = { engine: newEngine(folder), used };
  try {
    return { result: render(), used };
  } finally {
    current = shipped;
  }
}

/** Renders a plain-text template. Pages have an engine of their own, which escapes. */
export function renderText(name: string, values: object): string {
  const { engine, used } = current;
  const get = (target: object, key: string): unknown => used?.add(key) && Reflect.get(target, key);
  const text: string = engine.renderFileSync(name, used ? new Proxy(values, { get }) : values);
  return `${text
    .replace(/^\uFEFF|\r/g, "")
    .replace(/\n{3,}/g, "\n\n")
    .replace(/^\n+/, "")
    .trimEnd()}\n`;
}

export interface Letter {
  subject: string;
  body: string;
  /** The same words for a mail program that shows HTML. */
  html?: string | undefined;
  /** The subject of a mail to the bot that stops mail like this. It goes in a List-Unsubscribe header. */
  unsubscribe?: string | undefined;
}

/** Renders a template whose first line is the subject. Users' text in that line must pass through `one_line`. */
export function renderLetter(name: string, values: object): Letter {
  const [subject = "", ...body] = renderText(name, values).split("\n");
  return { subject: oneLine(subject), body: body.join("\n").replace(/^\n+/, "") };
}
