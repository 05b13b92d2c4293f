import { once } from "node:events";
import { chmodSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { Socket } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { Worker } from "node:worker_threads";
import { messageOf, Refusal } from "../../lib/errors.js";
import { packagePath } from "../../lib/paths.js";
import { isDiskFull } from "./disk.js";
import { findOwner } from "./election.js";
import type { OwnerBrief } from "./owner.js";

/** Socket paths are cut silently at 104 or 108 bytes, and the names inside the folder need room. */
const LONGEST_FOLDER = 85;

/** The Postgres inside the pinned PGlite, which opens no other version's folder. Moving it needs a dump and load. */
const POSTGRES_VERSION = "19";

function refuseOtherVersion(folder: string): void {
  const file = join(folder, "PG_VERSION");
  const version = existsSync(file) ? readFileSync(file, "utf8").trim() : "";
  if (version === "" || version === POSTGRES_VERSION) return;
  throw new Refusal(
    `The database in ${folder} was made by Postgres ${version}, and this release of Collar has Postgres ${POSTGRES_VERSION}. It was left untouched. Run "collar backup" with the release that made it, then "collar restore" with this one into a new COLLAR_HOME.`,
  );
}

/** This process's way to the embedded database: through its owner, which this process becomes if there is none. */
export class EmbeddedLink {
  private readonly brief: OwnerBrief;
  private shortcut: string | null = null;
  private owner: Worker | null = null;

  constructor(private readonly home: string) {
    let sockets = resolve(home, "socket");
    try {
      mkdirSync(sockets, { recursive: true, mode: 0o700 });
      chmodSync(sockets, 0o700);
    } catch (error) {
      throw this.failure(error);
    }
    refuseOtherVersion(resolve(home, "database"));
    if (Buffer.byteLength(sockets) > LONGEST_FOLDER) {
      this.shortcut = mkdtempSync(join(tmpdir().length < 60 ? tmpdir() : "/tmp", "collar-"));
      symlinkSync(sockets, join(this.shortcut, "s"));
      sockets = join(this.shortcut, "s");
    }
    this.brief = { sockets, folder: resolve(home, "database") };
  }

  /** A socket for `pg` that, wherever it is told to connect, goes to the present owner. */
  socket(): Socket {
    const socket = new Socket();
    const connect = socket.connect.bind(socket);
    socket.connect = () => {
      this.reachOwner().then(
        (path) => connect(path),
        (error: unknown) => socket.destroy(this.failure(error)),
      );
      return socket;
    };
    return socket;
  }

  async close(): Promise<void> {
    if (this.owner) {
      this.owner.postMessage("close");
      await once(this.owner, "exit").catch(() => {});
    }
    if (this.shortcut) rmSync(this.shortcut, { recursive: true, force: true });
  }

  private async reachOwner(): Promise<string> {
    for (;;) {
      const path = await findOwner(this.brief.sockets);
      if (path) return path;
      const candidate = new Worker(packagePath("dist/src/store/embedded/owner.js"), {
        workerData: this.brief,
        execArgv: [],
        // Postgres has memory of its own, and makes little garbage here.
        resourceLimits: { maxYoungGenerationSizeMb: 4 },
      });
      // An engine that dies drops its connections, and the next query elects a new owner.
      candidate.on("error", () => {});
      candidate.once("exit", () => {
        if (this.owner === candidate) this.owner = null;
      });
      const [elected] = await once(candidate, "message");
      if (elected) this.owner = candidate;
    }
  }

  private failure(error: unknown): Refusal {
    if (existsSync(this.home) && isDiskFull(this.home))
      return new Refusal(`Cannot open the database in ${this.home}: its disk is full. Free some space there.`);
    return new Refusal(
      `Cannot open the database in ${this.home}: ${messageOf(error)}. Check that COLLAR_HOME is a folder you can write to, on a local disk with free space. If the database is damaged, restore a backup into a new COLLAR_HOME.`,
    );
  }
}
