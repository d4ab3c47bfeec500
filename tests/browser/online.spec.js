// Online play in real time, through the real relay.

import { cpSync, readFileSync, writeFileSync } from "node:fs";

import jsQR from "jsqr";

import { DIST } from "../../scripts/paths.js";
import { startNatsCluster } from "../../scripts/relay.js";
import { serve } from "../../scripts/server.js";
import { PHONE, expect } from "./support/fixtures.js";
import {
  action, button, closeDialog, dialog, expectStatus, notice, offer, open, press, result, setFocused, setHidden, stat,
} from "./support/game.js";
import {
  expectPlay, holdup, inviteLink, joinRoom, lose, openRoom, roomCode, socketsOf, standings, startRound, test,
} from "./support/online.js";
import { cellsOf, stackCells } from "./support/screen.js";

const INVITATION = "#bf3.i.00000-00000";

const rivalStack = (page) => cellsOf(page, ".c:not(.live)", ".rival");

async function startMatch(host, guest, url, query) {
  const link = await openRoom(host, url, query);
  await joinRoom(guest, link);
  await startRound(host, guest);
  return link;
}

/** The piece shows on the other side's page too. */
async function dropAPiece(page, other) {
  const before = (await stackCells(page)).length;
  await press(page, "Space");
  await expect.poll(async () => (await stackCells(page)).length).toBeGreaterThan(before);
  const boards = async () => (await Promise.all([stackCells(page), rivalStack(other)])).map(String);
  await expect.poll(async () => new Set(await boards()).size).toBe(1);
}

async function expectWinner(winner, loser) {
  await lose(loser);
  await expect(result(loser)).toHaveAttribute("data-result", "lost");
  await expect(result(winner)).toHaveAttribute("data-result", "won");
}

async function decodeQr(picture) {
  const png = (await picture.screenshot()).toString("base64");
  const { data, width, height } = await picture.page().evaluate(async (text) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(text), (it) => it.charCodeAt(0))]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    const bytes = canvas.getImageData(0, 0, image.width, image.height).data;
    return { data: btoa(Array.from(bytes, (it) => String.fromCharCode(it)).join("")), width: image.width, height: image.height };
  }, png);
  return jsQR(Uint8ClampedArray.from(Buffer.from(data, "base64")), width, height)?.data;
}

test("a site with no relay offers no online play, says why, and opens no socket", async ({ page }) => {
  const sockets = socketsOf(page);
  for (const address of [INVITATION, "?mode=versus&opponent=online"]) {
    await open(page, address);
    await expect(page.getByRole("status")).toContainText("this site has no relay");
  }
  await button(page, "Back").click();
  await expect(button(page, "Coach")).toHaveAttribute("aria-pressed", "true");
  await expect(button(page, "Online")).toHaveCount(0);
  await press(page, "Space");
  await expectPlay(page);
  expect(sockets).toEqual([]);
});

test("from the lobby to a link that can be copied, sent and scanned", async ({ page, context, relay }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(() => (navigator.share = async ({ url }) => void (window.shared = url)));
  const sockets = socketsOf(page);
  await page.goto(relay.url);
  await offer(page, "Versus").click();
  await button(page, "Online").click();
  await expect(button(page, "Online")).toHaveAttribute("aria-pressed", "true");
  expect(sockets).toEqual([]);
  await button(page, "Open a room").click();

  const link = await inviteLink(page).inputValue();
  await expect(roomCode(page)).toHaveText(/^[0-9A-Z]{5}-[0-9A-Z]{5}$/);
  expect(link).toBe(`${relay.url}#bf3.i.${await roomCode(page).textContent()}`);
  await expect(page).toHaveURL(link);
  await expectStatus(page, "ready");
  await expect(page.getByText("works only on this device")).toBeVisible();
  expect(await decodeQr(page.locator(".qr"))).toBe(link);
  await button(page, "Send…").click();
  expect(await page.evaluate(() => window.shared)).toBe(link);
  await button(page, "Copy").click();
  await expect(notice(page, "Copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);
  await button(page, "QR code").click();
  expect(await decodeQr(dialog(page).locator(".qr"))).toBe(link);
  await closeDialog(page);

  await page.goBack();
  await expect(page.locator(".lobby")).toBeVisible();
  await expect.poll(() => sockets.map((socket) => socket.isClosed())).toEqual([true]);
});

test("a page on plain http, which has no clipboard, copies the link too", async ({ page, context, relay }) => {
  await context.grantPermissions(["clipboard-read"]);
  await page.addInitScript(() => {
    window.clipboard = navigator.clipboard;
    Object.defineProperty(navigator, "clipboard", { value: undefined });
  });
  const link = await openRoom(page, relay.url);
  await button(page, "Copy").click();
  await expect(notice(page, "Copied")).toBeVisible();
  expect(await page.evaluate(() => window.clipboard.readText())).toBe(link);
});

test("a round goes on through a reload, a hidden tab and a relay's crash", async ({ page, otherDevice: guest, newRelay }) => {
  test.slow();
  const relay = await newRelay();
  const link = await openRoom(page, relay.url);
  await joinRoom(guest, link);
  // As an update of the site does.
  await page.reload();
  await expect(inviteLink(page)).toHaveValue(link);
  await startRound(page, guest);
  for (const name of ["incoming", "sent"]) await expect(stat(guest, name)).toHaveText("0");
  await dropAPiece(page, guest);
  await dropAPiece(guest, page);

  const stack = await stackCells(guest);
  await guest.reload();
  await expectPlay(page, guest);
  expect(await stackCells(guest)).toEqual(expect.arrayContaining(stack));

  await setHidden(page, true);
  await expect(holdup(guest)).toContainText("Player 1 is away");
  await expectStatus(guest, "paused");
  await setHidden(page, false);
  await expectPlay(page, guest);

  await relay.kill();
  for (const side of [page, guest]) await expect(holdup(side)).toContainText("This device has no connection");
  await newRelay({ port: relay.port });
  await expectPlay(page, guest);
  await dropAPiece(page, guest);
  await expectWinner(page, guest);
});

test("two windows of one browser play, look back on the round, and play again", async ({ page, context, relay }) => {
  const guest = await context.newPage();
  await guest.goto(await openRoom(page, relay.url, "rules=handheld&first-to=1"));
  await button(guest, "Join as another player").click();
  await expect(standings(page)).toHaveCount(2);
  await startRound(page, guest);
  await setFocused(page, false);
  await dropAPiece(guest, page);
  await expectStatus(page, "fall");
  await expectWinner(page, guest);
  await expect(result(page).getByRole("row", { name: "APM" })).toBeVisible();

  await expect(page.locator(".confetti")).toBeVisible();
  await button(page, "Watch").click();
  await expect(page.locator(".scrubber")).toBeVisible();
  await page.goBack();
  await expect(result(page)).toBeVisible();
  await expect(page.locator(".confetti")).toHaveCount(0);

  await button(guest, "Review").click();
  await button(guest.locator(".analysis"), "Close").click();
  await action(guest, "share").click();
  await expect(guest.locator("[data-share-link]")).toHaveValue(/#bf\d/);
  await closeDialog(guest);
  await button(guest, "Watch").click();
  await expect(guest.locator(".scrubber")).toBeVisible();
  await action(page, "again").click();
  await guest.goBack();
  await expect(result(guest)).toContainText("Player 1 wants a rematch");
  await startRound(guest);

  await guest.goBack();
  await expect(holdup(page)).toContainText("Player 2 has paused");
  await button(dialog(guest), "Leave").click();
  await expect(result(page)).toContainText("Gave up");
  await expect(guest).toHaveURL(relay.url);
});

test("a nickname arrives as typed, and the Enter that confirms a word stays in its field", async ({ page, otherDevice: guest, relay }) => {
  await joinRoom(guest, await openRoom(page, relay.url, "rules=colour&first-to=1"));
  const field = guest.getByLabel("Your nickname");
  await field.fill("👩‍💻 小明");
  // Safari ends the composition first.
  await field.evaluate((it) => {
    it.dispatchEvent(new CompositionEvent("compositionend", { bubbles: true }));
    it.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", code: "Enter", keyCode: 229, bubbles: true }));
  });
  await expect(field).toBeFocused();
  await press(guest, "Enter");
  await expect(standings(page).locator("bdi").last()).toHaveText("👩‍💻 小明");
});

test("a nickname is text, and a third visitor watches", async ({ page, otherDevice: guest, newDevice, relay }) => {
  const nickname = "<img src=x> &lt;";
  const link = await openRoom(page, relay.url, "rules=colour&first-to=1");
  await joinRoom(guest, link);
  await guest.getByLabel("Your nickname").pressSequentially(nickname);
  await press(guest, "Enter");
  await expect(standings(page).locator("bdi").last()).toHaveText(nickname);
  await expect(page.locator(".is-ready")).toHaveCount(0);
  await startRound(page, guest);
  await dropAPiece(guest, page);

  const watcher = await newDevice();
  await watcher.goto(link);
  await expect(watcher.locator(".watching")).toContainText(`You play in the next roundLeft: Player 1Right: ${nickname}`);
  await expect(watcher.locator(".ticker small")).toBeEmpty();
  await dropAPiece(guest, watcher);
  await expectWinner(guest, page);
  await expect(result(watcher).getByRole("heading")).toHaveText(`${nickname} wins`);
  for (const side of [page, watcher]) await expect(side.locator("img")).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a guest plays by touch alone", async ({ page, otherDevice: host, relay }) => {
    await joinRoom(page, await openRoom(host, relay.url));
    await action(page, "ready").tap();
    await startRound(host);
    await expectPlay(page);
    await action(page, "drop").tap();
    await expect.poll(async () => (await rivalStack(host)).length).toBeGreaterThan(0);
    await page.setViewportSize({ width: 568, height: 320 });
    await expectStatus(page, "paused");
    expect((await page.locator(".rival").boundingBox()).height).toBeGreaterThan(80);
    await action(page, "quit").tap();
    await expect(result(host)).toHaveAttribute("data-result", "won");
  });
});

test("nobody else can speak for a player, with junk or with copies of the players' own frames", async ({ page, otherDevice: guest, context, relay }) => {
  const greeting = page.waitForEvent("websocket").then((socket) => socket.waitForEvent("framesent"));
  await startMatch(page, guest, relay.url);
  const [room] = (await greeting).payload.split(" ");

  const script = await context.newPage();
  await script.goto(`${relay.url}health`);
  await script.evaluate(async (room) => {
    const socket = Object.assign(new WebSocket(`ws://${location.host}/relay`), { binaryType: "arraybuffer" });
    socket.onopen = () => socket.send(`${room} ${"7".repeat(32)}`);
    const junk = (length) => Array.from({ length }, (_, index) => 255 - (index % 7));
    let heard = 0;
    await new Promise((done) => (socket.onmessage = ({ data }) => {
      const frame = [...new Uint8Array(data)];
      const forgeries = [frame, frame.slice(8), [...frame.slice(0, 10), ...junk(40)], [...frame.slice(8, 20), ...junk(40)], junk(9000)];
      if (heard++ < 40) forgeries.forEach((forgery) => socket.send(Uint8Array.from(forgery)));
      else done();
    }));
  }, room);
  await dropAPiece(guest, page);
  await dropAPiece(page, guest);
  await expectWinner(page, guest);
});

test("a full room says so, and lets the visitor in when a place is free", async ({ page, otherDevice: guest, newDevice, newRelay }) => {
  const relay = await newRelay({ args: ["--max-members", "2"] });
  const link = await openRoom(page, relay.url);
  await joinRoom(guest, link);
  const third = await newDevice();
  await third.goto(link);
  await expect(third.getByRole("status")).toContainText("This room is full");
  await button(guest, "Leave").click();
  await expect(action(third, "ready")).toBeVisible();
});

test("a page that names a relay elsewhere uses it, once that admits its origin", async ({ page, newRelay }, info) => {
  const [relay, site] = [await newRelay({ site: null }), info.outputPath("site")];
  // As RELAY_URL would have built it. site.spec.js tests the policy that goes with it.
  const named = `<meta name="relay" content="ws://127.0.0.1:${relay.port}/relay">`;
  const html = readFileSync(`${DIST}/index.html`, "utf8").replace(/<meta http-equiv[^>]*>/, "");
  cpSync(DIST, site, { recursive: true });
  writeFileSync(`${site}/index.html`, html.replace('<meta name="coach"', `${named}$&`));
  const host = await serve({ "/": site });
  try {
    await page.goto(`${host.origin}/?mode=versus&opponent=online`);
    await expect(page.getByRole("status")).toContainText("does not accept players from this site");
    await relay.stop();
    await newRelay({ site: null, port: relay.port, args: ["--allow-origin", host.origin] });
    const sending = page.waitForEvent("websocket").then((socket) => socket.waitForEvent("framesent"));
    await button(page, "Try again").click();
    await sending;
    await expect(page.getByRole("status")).toContainText("Send the link");
  } finally {
    await host.close();
  }
});

test("two relays on a NATS cluster carry a round while a node is stopped", async ({ page, otherDevice: guest, newRelay }) => {
  test.slow();
  const cluster = await startNatsCluster();
  try {
    const [first, second] = await Promise.all(cluster.nodes.slice(0, 2).map(({ url }) => newRelay({ nats: url })));
    await joinRoom(guest, (await openRoom(page, first.url)).replace(first.url, second.url));
    await startRound(page, guest);
    await dropAPiece(page, guest);
    await cluster.nodes[0].stop();
    await expectPlay(page, guest);
    await expectWinner(guest, page);
  } finally {
    await cluster.stop();
  }
});
