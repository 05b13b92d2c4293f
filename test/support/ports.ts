import { connect, createServer } from "node:net";
import { onTestFinished } from "vitest";

export function listen(server): Promise<number> {
  return new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(server.address().port)));
}

export async function freePort() {
  const server = createServer();
  const port = await listen(server);
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** A wire to a loopback port, which can be cut or made to carry nothing. */
export async function wireTo(target: () => number) {
  const sockets = new Set<ReturnType<typeof connect>>();
  const server = createServer((client) => {
    const upstream = connect(target(), "127.0.0.1");
    for (const [from, to] of [
      [client, upstream],
      [upstream, client],
    ]) {
      sockets.add(from);
      from.setNoDelay().on("error", () => {});
      from.on("data", (bytes) => sockets.has(from) && to.write(bytes));
      from.on("close", () => sockets.delete(from) && to.end());
    }
    client.on("close", () => upstream.destroy());
  });
  const cut = () => {
    for (const socket of sockets) socket.destroy();
  };
  const port = await listen(server);
  onTestFinished(() => {
    cut();
    server.close();
  });
  // Connections made so far stay open, but nothing more passes. New ones work.
  return { port, cut, silence: () => sockets.clear() };
}
