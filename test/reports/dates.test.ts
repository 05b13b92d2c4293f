import { expect, test } from "vitest";
import { iso } from "../../src/lib/time.js";
import { labelledTime } from "../../src/reports/dates.js";
import { read } from "../support/reading.js";

test.each([
  ["2026-07-27", "2026-07-27T00:00"],
  ["2026-07-27 12:30:00 UTC", "2026-07-27T12:30"],
  ["2026-07-27T12:30Z", "2026-07-27T12:30"],
  ["2026-07-27T12:30:00.000+02:00", "2026-07-27T10:30"],
  ["2026-07-27 12:30+02", "2026-07-27T10:30"],
  ["27 July 2026, 12:30 GMT", "2026-07-27T12:30"],
  ["27 Jul 2026 09:30 -0300", "2026-07-27T12:30"],
  ["27 July 2026 12:30 EDT", "2026-07-27T00:00"],
  ["27 July 2026 12:30 UTC+2", "2026-07-27T00:00"],
  ["July 27, 2026 06:30 pm", "2026-07-27T00:00"],
])("a report dated %s speaks of %s, whichever office's it is", async (written, expected) => {
  const dated = `Date of this report: ${written}`;
  const { publication } = await read(`Collar's report\n\n${dated}\n\nBingo is paused.`);
  const times = [labelledTime(dated).at, publication.asOf];
  expect(times.map((at) => iso(at).slice(0, 16))).toEqual([expected, expected]);
});
