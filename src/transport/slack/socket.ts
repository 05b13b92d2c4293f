import { setTimeout as sleep } from "node:timers/promises";
import { SocketModeClient } from "@slack/socket-mode";
import { Refusal } from "../../lib/errors.js";
import type { SlackAccess } from "./access.js";
import { clientOptions, SILENT, TIME_OUT } from "./api.js";
import { readEvent, type SlackEvent } from "./events.js";
import { describeFailure } from "./failures.js";

interface SlackConnection {
  isOpen(): boolean;
  close(): Promise<void>;
}

interface Envelope {
  ack(): Promise<void>;
  envelope_id: string;
  body?: { event_id?: string; event?: unknown };
}

interface Receiver {
  /** Once this has resolved, Slack is told that the event arrived. */
  store(key: string, event: SlackEvent): Promise<void>;
  closed(): void;
}

/** One Socket Mode connection. The SDK's own reconnection ends the process on a revoked token, so it is off. */
export async function connect(access: SlackAccess, receiver: Receiver, stop: AbortSignal): Promise<SlackConnection> {
  const client = new SocketModeClient({
    appToken: access.appToken,
    autoReconnectEnabled: false,
    logger: SILENT,
    clientOptions: clientOptions(access, stop),
  });
  let open = true;
  const close = async (): Promise<void> => {
    if (open) await client.disconnect();
  };
  client.on("disconnected", () => {
    open = false;
    receiver.closed();
  });
  // One at a time, so that events are stored in the order in which they came.
  let storing = Promise.resolve();
  let failed = false;
  client.on("slack_event", ({ ack, body, envelope_id }: Envelope) => {
    const event = readEvent(body?.event);
    const store = async (): Promise<void> => {
      if (failed) return;
      if (event) await receiver.store(body?.event_id ?? envelope_id, event);
      await ack().catch(() => {});
    };
    // What could not be stored is a gap, and reconnecting is how gaps are filled.
    storing = storing.then(store).catch(() => {
      failed = true;
      return close();
    });
  });

  const waiting = new AbortController();
  const giveUp = (): void => void close();
  stop.addEventListener("abort", giveUp, { signal: waiting.signal });
  sleep(2 * TIME_OUT, undefined, { signal: waiting.signal }).then(giveUp, () => {});
  try {
    await client.start();
  } catch (error) {
    const problem = describeFailure(error ?? "the connection closed before its greeting", "COLLAR_SLACK_APP_TOKEN");
    throw new Refusal(problem, { cause: error });
  } finally {
    waiting.abort();
  }
  return { isOpen: () => open, close: () => close().then(() => storing) };
}
