import { MailParser } from "mailparser";

/** A MIME part, with its transfer encoding undone but its character set and line folding as sent. */
export interface Part {
  type: string;
  parameters: Record<string, string | undefined>;
  attached: boolean;
  content: Buffer;
  children: Part[];
}

interface Structured {
  value?: string;
  params?: Record<string, string>;
}

interface ParsedNode {
  contentType?: string;
  headers: Map<string, Structured | undefined>;
  children: ParsedNode[];
}

function partOf(node: ParsedNode, contents: Map<unknown, Buffer[]>): Part {
  const disposition = node.headers.get("content-disposition");
  const parameters = node.headers.get("content-type")?.params ?? {};
  const named = Boolean(disposition?.params?.filename ?? parameters.name);
  return {
    type: node.contentType || "text/plain",
    parameters,
    attached: named || (disposition?.value ?? "inline").toLowerCase() !== "inline",
    content: Buffer.concat(contents.get(node.headers) ?? []),
    children: node.children.map((child) => partOf(child, contents)),
  };
}

/**
 * The message's tree of parts. mailparser's own `text` runs forwarded messages into the body, mangles undeclared
 * Latin-1 and undoes format=flowed for good. Told that no type is text, it hands over each part's bytes instead.
 */
export function parseParts(whole: Buffer): Promise<Part> {
  return new Promise((resolve, reject) => {
    const options = { ignoreEmbedded: true, checksumAlgo: false, skipTextToHtml: true, skipHtmlToText: true };
    const parser = Object.assign(new MailParser(options as object), { textTypes: [] });
    const contents = new Map<unknown, Buffer[]>();
    parser.on("data", (data) => {
      if (data.type !== "attachment") return;
      const chunks: Buffer[] = [];
      contents.set(data.headers, chunks);
      data.content.on("data", (chunk: Buffer) => chunks.push(chunk));
      data.content.on("error", reject);
      data.content.on("end", () => data.release?.());
    });
    parser.on("error", reject);
    parser.on("end", () => {
      const { tree } = parser as unknown as { tree?: ParsedNode };
      if (tree) resolve(partOf(tree, contents));
      else reject(new Error("it has no parts"));
    });
    parser.end(whole);
  });
}
