import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

/**
 * Serves a folder on a free loopback port, so each call is an origin of its own. `headers` go with every answer,
 * `base` is a sub-path such as "/~prof/oop/", and `pages` maps further paths to HTML.
 */
export async function serveFolder(folder: string, { headers = {}, base = "/", pages = {} } = {}) {
  const files = sirv(folder, { dev: true });
  const requests: string[] = [];
  const server = createServer((request, response) => {
    const path = request.url.split("?")[0];
    requests.push(path);
    response.setHeaders(new Headers(headers));
    if (path in pages) return response.setHeader("Content-Type", "text/html; charset=utf-8").end(pages[path]);
    if (!path.startsWith(base)) return response.writeHead(404).end();
    request.url = path.slice(base.length - 1);
    files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;
  const close = () => server.close().closeAllConnections();
  return { origin, url: origin + base, requests, close };
}
