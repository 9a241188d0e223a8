import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import sirv from "sirv";

/**
 * Serves a folder on a free loopback port, so each call is an origin of its own. `headers` go with every answer,
 * `base` is a sub-path such as "/~prof/oop/", and `pages` maps further paths to HTML. With `isCompressed`, scripts are
 * sent gzipped, as a real host sends them.
 */
export async function serveFolder(folder: string, { headers = {}, base = "/", pages = {}, isCompressed = false } = {}) {
  const files = sirv(folder, { dev: true });
  const scripts = isCompressed ? readdirSync(folder).filter((name) => name.endsWith(".js")) : [];
  const gzipped = new Map(scripts.map((name) => [base + name, gzipSync(readFileSync(join(folder, name)))]));
  const requests: string[] = [];
  const server = createServer((request, response) => {
    const path = request.url.split("?")[0];
    requests.push(path);
    response.setHeaders(new Headers(headers));
    if (path in pages) return response.setHeader("Content-Type", "text/html; charset=utf-8").end(pages[path]);
    if (gzipped.has(path))
      return response
        .writeHead(200, { "Content-Type": "text/javascript", "Content-Encoding": "gzip" })
        .end(gzipped.get(path));
    if (!path.startsWith(base)) return response.writeHead(404).end();
    request.url = path.slice(base.length - 1);
    files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;
  const close = () => server.close().closeAllConnections();
  return { origin, url: origin + base, requests, close };
}
