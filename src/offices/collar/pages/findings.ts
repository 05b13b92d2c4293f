// The feed of findings. It is found for nobody, and over all events, so it says nothing of any board.
import uniqBy from "lodash/uniqBy.js";
import { iso, weekName } from "../../../lib/time.js";
import type { Visit } from "../../../web/site.js";
import { isRightNow } from "../bingo/edition.js";
import { findingKey } from "../evidence/detect.js";
import { evidenceFor } from "../evidence/evidence.js";

const IN_THE_FEED = 100;

export async function findings({ context, mask }: Visit): Promise<object> {
  const { results } = await evidenceFor(context, { mask: mask.text });
  const all = results.flatMap(({ findings, ...row }) =>
    findings.map((finding) => {
      // A "right now" event that comes and goes is one entry a week.
      const id = isRightNow(row)
        ? `${findingKey(row, { certainty: finding.certainty })}-${weekName(Date.parse(finding.time))}`
        : findingKey(row, finding);
      const updated = iso(Math.max(Date.parse(finding.published), Date.parse(finding.time)));
      return { ...finding, id, updated, event: row.event, text: row.text };
    }),
  );
  const newestFirst = uniqBy(all, "id").sort((one, other) => other.updated.localeCompare(one.updated));
  return { findings: newestFirst.slice(0, IN_THE_FEED), updated: newestFirst[0]?.updated ?? iso(0) };
}
