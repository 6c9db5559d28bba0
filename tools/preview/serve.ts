import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";
import { WebSocketServer } from "ws";
import { Host, type WorldStorage } from "../foundry-mock/server/host.ts";
import type { Generation, Manifest, World } from "../foundry-mock/shared/protocol.ts";
import { createSampleWorld } from "./sample-world.ts";
import type { Site } from "./site.ts";

const LOOPBACK = "127.0.0.1";

/** The content type and body for a URL path, unless it names a static file. */
export function findResource({ packs, pages }: Pick<Site, "packs" | "pages">, path: string): Site["pages"][string] {
  const records = Object.entries(packs).find(([name]) => path === `/packs/${name}`)?.[1];
  return records ? ["application/json", JSON.stringify(records)] : pages[path];
}

/** Creates a separate world for each Foundry generation, or is one stored world that both share. */
type WorldSource = (() => World) | WorldStorage;

function createHosts(source: WorldSource, manifest: Manifest): Record<Generation, Host> {
  if (typeof source === "function") return { 13: new Host(source(), manifest), 14: new Host(source(), manifest) };
  const host = new Host(source.world, manifest, source);
  return { 13: host, 14: host };
}

/** Sets `data-persistent` on the page, from which its banner reports that changes are saved. */
function markAsPersistent(pages: Site["pages"]): Site["pages"] {
  const [type = "", html = ""] = pages["/"] ?? [];
  return { ...pages, "/": [type, html.replace("<html", "<html data-persistent")] };
}

/** Serves a site, and hosts its world. */
export async function serveSite(
  { dist, fontawesome, manifest, packs, pages }: Site,
  port: number,
  world: WorldSource = () => createSampleWorld(packs),
) {
  if (typeof world !== "function") pages = markAsPersistent(pages);
  const staticHandlers = Object.entries({
    [`/systems/${manifest.id}`]: sirv(dist, { dev: true }),
    "/fontawesome": sirv(fontawesome, { dev: true }),
  });
  const server = createServer((request, response) => {
    const [path = ""] = (request.url ?? "").split("?");
    const resource = findResource({ packs, pages }, path);
    if (resource)
      return void response.writeHead(200, { "content-type": `${resource[0]}; charset=utf-8` }).end(resource[1]);
    const [prefix = "", serveFile] = staticHandlers.find(([pathPrefix]) => path.startsWith(`${pathPrefix}/`)) ?? [];
    if (!serveFile) return void response.writeHead(404).end();
    request.url = path.slice(prefix.length);
    serveFile(request, response);
  });
  server.listen(port, LOOPBACK);
  await once(server, "listening");
  const { port: boundPort } = server.address() as AddressInfo;
  const url = `http://${LOOPBACK}:${boundPort}`;

  const hosts = createHosts(world, manifest);
  // Rejects WebSocket connections from pages of any other origin.
  const verifyClient = ({ origin }: { origin: string }) => origin === url || origin === `http://localhost:${boundPort}`;
  const socketServer = new WebSocketServer({ server, verifyClient });
  socketServer.on("connection", (socket, request) => {
    const query = new URLSearchParams(request.url?.split("?")[1]);
    const generation = query.get("core") === "13" ? 13 : 14;
    hosts[generation].join(socket, query.get("user") ?? "gm", generation);
  });

  const close = () => {
    for (const socket of socketServer.clients) socket.terminate();
    server.closeAllConnections();
    server.close();
  };
  return { url, close };
}
