import { once } from "node:events";
import { createServer, request as sendRequest } from "node:http";
import { connect } from "node:net";
import { pipeline } from "node:stream";

/** The built system, the mock's bundle and the icon font, which do not change during a test run. */
const STATIC_PATH = /^\/(systems\/|fontawesome\/|preview\.)/;

/** The path of an empty page that clears the origin's storage. */
export const RESET_PATH = "/reset";
const RESET_HTML = '<link rel="icon" href="data:,"><script>sessionStorage.clear(); localStorage.clear()</script>';

/**
 * Starts a loopback proxy that forwards HTTP and WebSocket requests to the preview server at `proxy.targetUrl`, and
 * marks static files as cacheable. Successive servers thereby share one origin, and with it Chromium's HTTP and code caches.
 */
export async function startCachingProxy() {
  const server = createServer((request, response) => {
    const { url, method, headers } = request;
    if (url === RESET_PATH) return void response.writeHead(200, { "content-type": "text/html" }).end(RESET_HTML);
    const upstreamRequest = sendRequest(proxy.targetUrl, { path: url, method, headers }, (upstream) => {
      const isStatic = upstream.statusCode === 200 && STATIC_PATH.test(url);
      const cacheHeaders = isStatic ? { "cache-control": "max-age=86400, immutable" } : {};
      upstream.pipe(response.writeHead(upstream.statusCode, { ...upstream.headers, ...cacheHeaders }));
    });
    request.pipe(upstreamRequest).on("error", (error) => response.destroy(error));
  });

  server.on("upgrade", ({ url, headers }, socket) => {
    const { hostname, port, origin } = new URL(proxy.targetUrl);
    const upstream = connect({ host: hostname, port: Number(port), noDelay: true });
    // The preview server accepts WebSocket connections only from its own origin.
    const headerLines = Object.entries({ ...headers, origin }).map(([name, value]) => `${name}: ${String(value)}\r\n`);
    upstream.write(`GET ${url} HTTP/1.1\r\n${headerLines.join("")}\r\n`);
    pipeline(socket, upstream, socket, () => upstream.destroy());
  });

  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  const proxy = { url: `http://127.0.0.1:${server.address().port}`, targetUrl: "" };
  return proxy;
}
