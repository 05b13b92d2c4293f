// Some mail programs put their user's whole address in each Message-ID. The site shows another ID in its place.

import { sendersAfter, standInFor } from "../../store/messages.js";
import type { Context } from "../office.js";

/** A time or a serial number and then a name, as KMail, Entourage and mailx write them; or an address in a local part. */
const SHAPED =
  /^[\dA-F._-]{8,}[.%_-](?!(?:camel|qmail|fsf)@)(?=[\w.+-]*[g-z])[a-z][\w.+-]*@|^[\w.-]{8,}%[a-z][\w.+-]*@|\w(?:=|%40|@)[\w-]+\.[a-z]{2,}[^@]*@/;

export class MessageIds {
  private readonly senders = new Set<string>();
  private arrival = 0;

  /** Learns who has sent mail since the last call. A list may scramble or rewrite a From, so the roster counts too. */
  async catchUp({ sql, replay }: Context): Promise<void> {
    for (const { addresses } of (await replay()).record.directory.people)
      for (const address of addresses) this.senders.add(address);
    for (const { address, arrival } of await sendersAfter(sql, this.arrival)) {
      if (address) this.senders.add(address);
      this.arrival = Math.max(this.arrival, arrival);
    }
  }

  shown(id: string): string {
    return SHAPED.test(id) || this.holdsSender(id.toLowerCase().replace(/%40|=/g, "@")) ? standInFor(id) : id;
  }

  private holdsSender(id: string): boolean {
    for (const address of this.senders) if (id.includes(address)) return true;
    return false;
  }
}
