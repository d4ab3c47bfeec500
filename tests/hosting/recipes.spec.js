// The recipes of docs/hosting.md, read from that page. Only their names and ports are changed.

import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { request } from "node:https";
import { join } from "node:path";

import { ROOT } from "../../scripts/paths.js";
import { result } from "../browser/support/game.js";
import { joinRoom, lose, openRoom, startRound } from "../browser/support/online.js";
import { freePort } from "../browser/support/ports.js";
import { ANY_PORT, PROGRAM, expect, recipe, test } from "./support.js";

const UNIT = readFileSync(join(ROOT, "hosting/brickfall.service"), "utf8");
const UNIT_FLAGS = UNIT.match(/^ExecStart=\S+ (.*)$/m)[1].split(" ");

/** For `localhost`, Caddy's own authority signs the certificate. It must not be added to the machine's. */
const TEST_OPTIONS = "admin off\nskip_install_trust\nauto_https disable_redirects\n";

// The browser does not know that authority. `openSocket` checks the certificate against it.
test.use({ ignoreHTTPSErrors: true });

async function startCaddy({ folder, start }, caddyfile, upstream) {
  const port = await freePort();
  const text = (caddyfile.startsWith("{") ? caddyfile : `{\n}\n${caddyfile}`)
    .replace("{\n", `{\n${TEST_OPTIONS}`)
    .replace("play.example.org {", `localhost:${port} {\nbind 127.0.0.1`)
    .replace("127.0.0.1:8420", new URL(upstream).host);
  writeFileSync(join(folder, "Caddyfile"), text);
  await start("caddy", ["run", "--config", "Caddyfile"], [/(certificate obtained)/, /(serving initial)/]);
  const home = process.platform === "darwin" ? "Library/Application Support/Caddy" : ".local/share/caddy";
  return { port, ca: readFileSync(join(folder, home, "pki/authorities/local/root.crt")) };
}

/** A CDN's request, for a visitor at `address`. Resolves to "open", or to the code of the refusal. */
async function openSocket({ port, ca }, address) {
  const headers = {
    host: `localhost:${port}`,
    origin: `https://localhost:${port}`,
    connection: "upgrade",
    upgrade: "websocket",
    "sec-websocket-version": "13",
    "sec-websocket-key": "AAAAAAAAAAAAAAAAAAAAAA==",
    "x-forwarded-for": address,
  };
  const [, socket, head] = await once(request({ host: "127.0.0.1", servername: "localhost", port, ca, path: "/relay", headers }).end(), "upgrade");
  // An empty ping. The relay answers it only on a socket that it has let in.
  socket.on("error", () => {}).write(Buffer.from([0x89, 0x80, 0, 0, 0, 0]));
  const answer = head.length ? head : (await once(socket, "data"))[0];
  return answer[0] === 0x88 ? answer.readUInt16BE(2) : "open";
}

test("behind Caddy, the unit's command plays a round over wss:", async ({ page, newDevice, folder, start }) => {
  const [upstream] = await start(PROGRAM, [...UNIT_FLAGS, ...ANY_PORT]);
  const { port } = await startCaddy({ folder, start }, recipe("play.example.org {"), upstream);
  const guest = await newDevice({ ignoreHTTPSErrors: true });
  const socket = page.waitForEvent("websocket");
  const link = await openRoom(page, `https://localhost:${port}/`);
  expect((await socket).url()).toBe(`wss://localhost:${port}/relay`);
  await joinRoom(guest, link);
  await startRound(page, guest);
  await lose(guest);
  await expect(result(page)).toHaveAttribute("data-result", "won");
});

test("behind Caddy, a visitor cannot claim another address", async ({ folder, start }) => {
  const [upstream] = await start(PROGRAM, [...UNIT_FLAGS, ...ANY_PORT, "--max-per-address", "1"]);
  const caddy = await startCaddy({ folder, start }, recipe("play.example.org {"), upstream);
  expect([await openSocket(caddy, "192.0.2.1"), await openSocket(caddy, "192.0.2.2")]).toEqual(["open", 4006]);
});

for (const [who, cdn, second] of [["the CDN's visitors count apart", "127.0.0.1", "open"], ["nobody else is believed", "198.51.100.0/24", 4006]]) {
  test(`behind a CDN and Caddy, ${who}`, async ({ folder, start }) => {
    const flags = recipe("--proxy-hops").trim().split(" ").slice(1);
    const [upstream] = await start(PROGRAM, [...flags, ...ANY_PORT, "--max-per-address", "1"]);
    const caddy = await startCaddy({ folder, start }, recipe("trusted_proxies").replace("198.51.100.0/24", cdn), upstream);
    const answers = [];
    for (const address of ["192.0.2.1", "192.0.2.2", "192.0.2.9, 192.0.2.1"]) answers.push(await openSocket(caddy, address));
    expect(answers).toEqual(["open", second, 4006]);
  });
}

test("systemd finds nothing wrong with the unit", ({ folder }) => {
  test.skip(spawnSync("systemd-analyze", ["--version"]).status !== 0, "this machine has no systemd");
  const verify = (unit) => {
    writeFileSync(join(folder, "brickfall.service"), unit.replace("/usr/local/bin/brickfall", `"${PROGRAM}"`));
    const { status, stderr } = spawnSync("systemd-analyze", ["verify", "./brickfall.service"], { cwd: folder, encoding: "utf8" });
    // It only warns of a setting that it does not know.
    return [status, stderr.split("\n").filter((line) => line.includes("brickfall"))];
  };
  expect(verify(UNIT)).toEqual([0, []]);
  expect(verify(UNIT.replace("Restart=", "Restarts="))[1]).toHaveLength(1);
});
