import { runSlack, type SlackService } from "../../slack/service.js";
import { catchUp } from "./catch-up.js";
import { prepare } from "./events.js";

/** Hosts Zendo in Slack until `stop`. It never fails: see `runSlack`. */
export function hostInSlack(service: SlackService): Promise<void> {
  return runSlack(service, { prepare, catchUp });
}
