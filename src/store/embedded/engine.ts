import fs from "node:fs";
import { PGlite } from "@electric-sql/pglite";
import { NodeFS } from "@electric-sql/pglite/nodefs";
import { syncPath } from "../../lib/files.js";

/** The corner of Emscripten's Node file system that needs mending. */
interface NodeFiles {
  stream_ops: { fsync?: (stream: { nfd?: number; node: unknown }) => number };
  realPath(node: unknown): string;
}

const WASI_EIO = 29;

/** As shipped, PGlite's fsync makes no system call. */
class DurableFiles extends NodeFS {
  override async init(...given: Parameters<NodeFS["init"]>): ReturnType<NodeFS["init"]> {
    const result = await super.init(...given);
    result.emscriptenOpts.preRun?.push((module) => {
      const files = (module as unknown as { NODEFS: NodeFiles }).NODEFS;
      files.stream_ops.fsync = ({ nfd, node }) => {
        try {
          if (nfd === undefined) syncPath(files.realPath(node));
          else fs.fsyncSync(nfd);
          return 0;
        } catch {
          return WASI_EIO;
        }
      };
    });
    return result;
  }
}

const SETTINGS = [
  "fsync=on",
  "wal_sync_method=fsync",
  "timezone=UTC",
  // Postgres touches all of its cache at once, and WebAssembly never gives memory back. The system's cache does the rest.
  "shared_buffers=16MB",
  "work_mem=8MB",
  "maintenance_work_mem=16MB",
  "random_page_cost=1.1",
  // Postgres logs a failed statement's values, which can be secrets.
  "log_min_messages=panic",
];

/** Only the elected owner may call this. */
export async function startEngine(folder: string): Promise<PGlite> {
  if (!fs.existsSync(folder)) await (await import("./create.js")).createDatabase(folder);
  return PGlite.create({
    fs: new DurableFiles(folder),
    startParams: [
      ...PGlite.defaultStartParams.filter((flag) => flag !== "-F"),
      ...SETTINGS.flatMap((setting) => ["-c", setting]),
    ],
  });
}
