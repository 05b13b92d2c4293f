import { type Health, healthOf } from "../office/status.js";
import type { SiteParts } from "./site.js";

/** A database that takes longer than this is as good as out. */
const PATIENCE = 5000;

export async function health({ office, failing = () => [] }: SiteParts): Promise<Health> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(reject, PATIENCE);
  });
  const recorded = await Promise.race([office.read(healthOf), late])
    .catch((): Health => ({ ok: false, running: false, failing: ["database"], undelivered: 0 }))
    .finally(() => clearTimeout(timer));
  const parts = [...new Set([...recorded.failing, ...failing()])];
  return { ...recorded, ok: recorded.ok && parts.length === 0, failing: parts };
}
