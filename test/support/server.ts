import { once } from "node:events";
import { createServer } from "node:http";

/** A server on a free loopback port. */
export async function serverWith(handler) {
  const server = createServer({ keepAliveTimeout: 0, requestTimeout: 0 }, handler).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    stop() {
      server.closeAllConnections();
      server.close();
    },
  };
}
