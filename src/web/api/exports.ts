// Whole downloads. The mail is made as it is sent, so it is never held in memory and never keeps the bot waiting.

import { maskedMbox } from "../../archive/masked-mail.js";
import { backupOf } from "../../ops/backup.js";
import { publicRows } from "../../ops/public-record.js";
import type { App } from "../../runtime/app.js";
import { answerTo } from "../../runtime/queries/answers.js";
import { HISTORY } from "../../runtime/queries/history.js";
import type { Parameter } from "../../runtime/queries/query.js";
import type { Visit } from "../site.js";
import { csvFor, EXCEL } from "./csv.js";

interface Export {
  path: string;
  summary: string;
  type: string;
  parameters?: Parameter[];
  content(visit: Visit, app: App): Promise<string | AsyncIterable<Uint8Array>>;
}

const history = async (visit: Visit): Promise<object[]> => [visit.mask.all(await answerTo(HISTORY, visit))].flat();

export const EXPORTS: Export[] = [
  {
    path: "/export/record.gz",
    summary: "The record and the list mail, with no secret and no real address. “collar restore” takes it",
    type: "application/gzip",
    content: async ({ context, exported }, app) => backupOf(publicRows(app, exported?.mail), context.now),
  },
  {
    path: "/export/mail.mbox",
    summary: "The list mail as mboxrd, rebuilt from its decoded and masked text",
    type: "application/mbox",
    content: async ({ mask, exported }, app) => maskedMbox(app, mask, exported?.mail),
  },
  {
    path: "/export/history.csv",
    summary: "The whole history, as CSV",
    type: "text/csv",
    parameters: [...(HISTORY.parameters ?? []), EXCEL],
    content: async (visit) => csvFor(visit, HISTORY, await history(visit)),
  },
  {
    path: "/export/history.jsonl",
    summary: "The whole history, one JSON object a line",
    type: "application/jsonl",
    parameters: HISTORY.parameters ?? [],
    content: async (visit) => (await history(visit)).map((line) => `${JSON.stringify(line)}\n`).join(""),
  },
];
