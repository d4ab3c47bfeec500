// What `./x package` writes.

import { createHash } from "node:crypto";
import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { homedir, networkInterfaces } from "node:os";
import { join } from "node:path";

import jsQR from "jsqr";

import { DIST, PACKAGE, ROOT } from "../../scripts/paths.js";
import { serve } from "../../scripts/server.js";
import { dialog, openMenu } from "../browser/support/game.js";
import { inviteLink, joinRoom, openRoom } from "../browser/support/online.js";
import { ADDRESS, ANY_PORT, PROGRAM, VERSION, expect, playAPiece, playAndOpenARoom, run, test } from "./support.js";

test("alone in an empty folder, the program serves the game and online play", async ({ page, otherDevice, folder, start }) => {
  copyFileSync(PROGRAM, join(folder, "brickfall"));
  const [url, advice] = await start("./brickfall", ["--listen", "localhost:0"], [ADDRESS, /add: (.*)\n/]);
  expect(advice).toBe(`--listen 0.0.0.0:${new URL(url).port}`);
  await playAndOpenARoom(page, otherDevice, url);
  expect(readdirSync(folder)).toEqual(["brickfall"]);
});

test("it sends every file of the site, compressed, and the page only once", async ({ start }) => {
  const [url] = await start(PROGRAM, ANY_PORT);
  for (const name of readdirSync(DIST).filter((it) => !it.endsWith(".gz"))) {
    const answer = await fetch(url + name);
    expect(answer.headers.get("content-encoding"), name).toBe(name.endsWith(".png") ? null : "gzip");
    expect(Buffer.from(await answer.arrayBuffer()).equals(readFileSync(join(DIST, name))), name).toBe(true);
  }
  const { headers } = await fetch(url, { method: "HEAD" });
  expect([headers.get("content-type"), headers.get("cache-control")]).toEqual([expect.stringContaining("text/html"), "no-cache"]);
  const ask = async (path, tag) => (await fetch(url + path, { headers: { "if-none-match": tag } })).status;
  const tag = headers.get("etag");
  expect([await ask("", tag), await ask("manifest.json", tag), await ask("a/index.html", tag)]).toEqual([304, 200, 404]);
  expect(await (await fetch(`${url}%23editor`)).text()).toBe(readFileSync(join(DIST, "404.html"), "utf8"));
});

test("--version and Help show one version", async ({ page, start }) => {
  expect(run(PROGRAM, ["--version"])).toBe(`brickfall ${VERSION}\n`);
  await page.goto((await start(PROGRAM, ANY_PORT))[0]);
  await openMenu(page, "Help");
  await expect(dialog(page)).toContainText(`Brickfall ${VERSION}`);
});

test("it names no folder of the machine that built it", () => {
  for (const folder of [ROOT, join(homedir(), ".cargo"), "registry/src"]) {
    expect(readFileSync(PROGRAM).includes(folder), folder).toBe(false);
  }
});

/** Each character is two squares, one above the other, and what is drawn is light. */
function decodeQr(text) {
  const rows = text.trimEnd().split("\n").flatMap((line) => ["█▀", "█▄"].map((light) => [...line].map((it) => light.includes(it))));
  const enlarged = (items) => items.flatMap((item) => Array(4).fill(item));
  const pixels = enlarged(rows).flatMap((row) => enlarged(enlarged(row)).map((isLight) => (isLight ? 255 : 0)));
  return jsQR(Uint8ClampedArray.from(pixels), 4 * rows[0].length, 4 * rows.length, { inversionAttempts: "dontInvert" })?.data;
}

test("on a network, its QR code and the host's invitation lead other devices in", async ({ page, otherDevice, start }) => {
  const own = Object.values(networkInterfaces()).flat().filter((it) => !it.internal && it.family === "IPv4");
  test.skip(own.length === 0, "this machine is on no network");
  const [local, shared, code] = await start(PROGRAM, ["--listen", "0.0.0.0:0"], [ADDRESS, /open (\S+)\n/, /((?:█.*\n)+)/]);
  expect(own.map((it) => it.address)).toContain(new URL(shared).hostname);
  expect(decodeQr(code)).toBe(shared);

  const link = await openRoom(page, local);
  expect(link.split("#")[0]).toBe(shared);
  await expect(page.locator(".where")).toContainText(`${new URL(shared).host}/#join`);
  await expect(page.getByText("works only on this device")).toHaveCount(0);
  await page.reload();
  await expect(inviteLink(page)).toHaveValue(link);
  await joinRoom(otherDevice, link);

  // Nobody else learns a private address.
  for (const [url, headers] of [[shared, {}], [local, { "x-forwarded-for": "192.0.2.9" }]]) {
    expect((await fetch(url, { method: "HEAD", headers })).headers.has("brickfall-network-url")).toBe(false);
  }
});

test("the zip is the site, and the checksums are those of the files", async ({ page, folder }) => {
  const sumOf = (name) => `${createHash("sha256").update(readFileSync(join(PACKAGE, name))).digest("hex")}  ${name}\n`;
  expect(readFileSync(join(PACKAGE, "SHA256SUMS"), "utf8")).toBe(sumOf("brickfall") + sumOf("brickfall-site.zip"));
  run("unzip", [join(PACKAGE, "brickfall-site.zip")], { cwd: folder });
  expect(readdirSync(folder)).toEqual(readdirSync(DIST));
  const server = await serve({ "/": folder });
  await playAPiece(page, server.origin);
  await server.close();
});

test("a release's notes are its own section of the changelog, and its tag must be the version", () => {
  const notes = (tag) => run(join(ROOT, "scripts/release-notes.sh"), [tag]);
  expect(notes(`v${VERSION}`)).toContain("### What is new");
  expect(notes(`v${VERSION}`)).not.toContain("The first release had");
  expect(() => notes("v0.0.1")).toThrow(`Tag v${VERSION}`);
});
