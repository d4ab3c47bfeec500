// A static host on loopback that gzips as real ones do, for the tests, the benchmarks and the pictures.

import { createHash } from "node:crypto";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, resolve, sep } from "node:path";
import { gzipSync } from "node:zlib";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".ttf": "font/ttf",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
};

/** @param {Buffer} content */
export const gzip = (content) => gzipSync(content, { level: 9 });

/**
 * By ETag, so that compressing is no part of a measured load.
 * @type {Map<string, Buffer>}
 */
const gzipped = new Map();

/** @type {(sites: Record<string, string>, pathname: string) => string | undefined} */
const baseOf = (sites, pathname) =>
  Object.keys(sites).filter((path) => pathname.startsWith(path)).sort((a, b) => b.length - a.length)[0];

/**
 * @param {Record<string, string>} sites
 * @param {string} pathname
 * @returns {Promise<{content: Buffer, type: string} | undefined>}
 */
async function findFile(sites, pathname) {
  const base = baseOf(sites, pathname);
  if (!base) return undefined;
  try {
    const folder = resolve(sites[base]);
    const name = decodeURIComponent(pathname.slice(base.length));
    const file = join(folder, name, pathname.endsWith("/") ? "index.html" : "");
    if (!file.startsWith(folder + sep)) return undefined;
    return { content: await readFile(file), type: TYPES[extname(file)] ?? "application/octet-stream" };
  } catch {
    return undefined;
  }
}

/**
 * @typedef {object} Server
 * @property {string} origin
 * @property {string[]} requests The path of every request so far.
 * @property {() => Promise<void>} close
 */

/**
 * @param {Record<string, string>} sites Folders by the path that serves them, as in
 *   `{"/games/brickfall/": "dist"}`. It is read at each request, so a test can publish by changing it.
 * @param {{port?: number, cacheControl?: string, extraHeaders?: Record<string, string>}} [options]
 *   Without a port, a free one is taken.
 * @returns {Promise<Server>}
 */
export async function serve(sites, { port = 0, cacheControl = "no-cache", extraHeaders = {} } = {}) {
  /** @type {string[]} */
  const requests = [];
  const server = createServer(async (request, response) => {
    const [pathname] = (request.url ?? "/").split("?");
    requests.push(pathname);
    for (const [name, value] of Object.entries(extraHeaders)) response.setHeader(name, value);
    const file = await findFile(sites, pathname);
    if (!file) {
      // As GitHub Pages does.
      const page = await findFile(sites, `${baseOf(sites, pathname)}404.html`);
      return response.writeHead(404, { "content-type": page?.type ?? "text/plain" }).end(page?.content ?? "Not found");
    }

    const etag = `W/"${createHash("sha1").update(file.content).digest("hex")}"`;
    const headers = { etag, "cache-control": cacheControl, "content-type": file.type, vary: "accept-encoding" };
    if (request.headers["if-none-match"] === etag) return response.writeHead(304, headers).end();
    if (!request.headers["accept-encoding"]?.includes("gzip")) {
      return response.writeHead(200, headers).end(file.content);
    }
    if (!gzipped.has(etag)) gzipped.set(etag, gzip(file.content));
    return response.writeHead(200, { ...headers, "content-encoding": "gzip" }).end(gzipped.get(etag));
  });
  await once(server.listen(port, "127.0.0.1"), "listening");

  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    origin: `http://127.0.0.1:${address.port}`,
    requests,
    close: () =>
      new Promise((closed) => {
        server.close(() => closed());
        server.closeAllConnections();
      }),
  };
}
