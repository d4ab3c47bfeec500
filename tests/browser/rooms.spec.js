// Rooms of more than two, codes and seats, in real time through the real relay.

import { PHONE, expect } from "./support/fixtures.js";
import { action, button, dialog, expectStatus, offer, open, press, result } from "./support/game.js";
import {
  expectPlay, holdup, joinByCode, joinRoom, lose, nameSelf, openRoom, roomCode, socketsOf, standings, startRound, test,
} from "./support/online.js";
import { stackCells } from "./support/screen.js";

/** Closes the tab, and opens the link in a new one. */
async function reopen(page, link) {
  const again = await page.context().newPage();
  await page.close();
  await again.goto(link);
  return again;
}

/** Each row's place, name and points, once every page has the same. */
async function expectOneScoreboard(pages, expected) {
  for (const page of pages) {
    const rows = () => standings(page).evaluateAll((all) =>
      all.map((row) => [".place", "bdi", ".score"].map((part) => row.querySelector(part).textContent.replace(" (you)", "")).join(" ")),
    );
    await expect.poll(rows).toEqual(expected);
  }
}

test("four browsers join by a code, race, battle, reopen their tabs in the middle, and see one scoreboard", async ({ page, newDevice, relay }) => {
  test.setTimeout(240_000);
  const link = await openRoom(page, relay.url, "room=race");
  const code = await roomCode(page).textContent();
  const pages = [page, await newDevice(), await newDevice(PHONE), await newDevice()];
  const heard = [code.toLowerCase(), code.replace("-", ""), code.replace("-", " ").replaceAll("0", "o").replaceAll("1", "l")];
  for (const [index, typed] of heard.entries()) await joinByCode(pages[index + 1], relay.url, typed);
  for (const [index, name] of ["Ada", "Bo", "Cy", "Di"].entries()) await nameSelf(pages[index], name);
  await startRound(...pages);

  await press(pages[1], "Space");
  await expect.poll(async () => (await stackCells(pages[1])).length).toBe(4);
  pages[1] = await reopen(pages[1], link);
  await expectPlay(pages[1]);
  expect(await stackCells(pages[1])).toHaveLength(4);
  await expect(standings(pages[2])).toHaveCount(4);
  await press(page, "p");
  await action(page, "quit").click();
  await button(page, "End round").click();
  await button(dialog(page), "End round").click();
  await expectOneScoreboard(pages, ["Ada", "Bo", "Cy", "Di"].map((name) => `1 ${name} 0 points`));

  await button(page, "Room").click();
  await offer(page, "Battle").click();
  await expect(result(pages[3])).toContainText("Next: Modern · Battle");
  await startRound(...pages);
  await expect(page.locator(".rival")).toHaveCount(3);
  await lose(pages[3]);
  await expectStatus(pages[3], "watch");
  pages[0] = await reopen(page, link);
  await expectPlay(pages[0]);
  await lose(pages[2]);
  await lose(pages[0]);
  await expect(result(pages[1])).toHaveAttribute("data-result", "won", { timeout: 30_000 });
  // The reopened tab lost some seconds of game time, so Ada may have topped out before Cy.
  const order = await standings(pages[1]).locator("bdi").allTextContents();
  expect([order[0], order[3]]).toEqual(["Bo (you)", "Di"]);
  const scoreboard = ["1 Bo ★ 3 points", `2 ${order[1]} 2 points`, `3 ${order[2]} 1 point`, "4 Di 0 points"];
  await expectOneScoreboard(pages, scoreboard);
  pages[3] = await reopen(pages[3], link);
  for (const each of pages) await button(each, "Room").click();
  await expectOneScoreboard(pages, scoreboard);
  await expect(button(pages[0], "Lock room")).toBeVisible();
});

test("a wrong code, a wrong link and an old invitation each say so, and open no socket", async ({ page, otherDevice: guest, relay }) => {
  const link = await openRoom(page, relay.url);
  const slip = (text) => text.replace(/.(?=.{3}$)/, (character) => (character === "7" ? "8" : "7"));
  const sockets = socketsOf(guest);
  await guest.goto(relay.url);
  for (const name of ["Versus", "Online", "Join with a code"]) await offer(guest, name).click();
  await expect(guest.getByRole("textbox")).toBeFocused();
  await guest.keyboard.type(slip(await roomCode(page).textContent()));
  await press(guest, "Enter");
  await expect(guest.locator(".complaint")).toContainText("wrong character");
  for (const [address, words] of [[slip(link), "mistyped"], [`${relay.url}#bf2.i.${"0".repeat(32)}`, "send a new one"]]) {
    await guest.goto(address);
    await expect(guest.locator(".complaint")).toContainText(words);
  }
  expect(sockets).toEqual([]);
  await guest.getByRole("textbox").fill(link);
  await button(guest, "Join").click();
  await expect(standings(page)).toHaveCount(2);
});

test("a pad can enter a code", async ({ page, otherDevice: host, relay }) => {
  await openRoom(host, relay.url);
  await page.addInitScript(() => (navigator.getGamepads = () => [window.pad]));
  await page.goto(`${relay.url}#join`);
  await expect(page.getByRole("textbox")).toBeFocused();
  const tap = (index) => page.evaluate(async (down) => {
    for (const pressed of [down, -1]) {
      window.pad = { index: 0, mapping: "standard", connected: true, axes: [0, 0], buttons: Array.from({ length: 17 }, (_, at) => ({ pressed: at === pressed })) };
      dispatchEvent(new Event("gamepadconnected"));
      await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    }
  }, index);
  const [A, START, LEFT, RIGHT] = [0, 9, 14, 15];
  await tap(-1);
  await tap(RIGHT);
  await expect(page.locator(".code-keys :focus")).toBeVisible();
  const keys = await page.locator(".code-keys button").allTextContents();
  for (const character of (await roomCode(host).textContent()).replace("-", "")) {
    const steps = keys.indexOf(character) - keys.indexOf(await page.locator(":focus").textContent());
    for (let step = 0; step < Math.abs(steps); step++) await tap(steps < 0 ? LEFT : RIGHT);
    await tap(A);
  }
  await tap(START);
  await expect(standings(host)).toHaveCount(2);
});

test("the host's own link in a second tab takes nothing until it is asked to", async ({ page, context, relay }) => {
  const link = await openRoom(page, relay.url);
  const second = await context.newPage();
  await second.goto(link);
  await expect(button(second, "Join as another player")).toBeVisible();
  await expect(standings(page)).toHaveCount(1);
  await button(second, "Play here").click();
  await expect(button(second, "Lock room")).toBeVisible();
  await button(page, "Join as another player").click();
  await expect(standings(second)).toHaveText([/Player 1 \(you\)/, /Player 2/]);
  await page.reload();
  await expect(standings(page)).toHaveText([/Player 1/, /Player 2 \(you\)/]);
});

test("the host frees a seat, removes a member and locks the room", async ({ page, otherDevice: guest, newDevice, relay }) => {
  const link = await openRoom(page, relay.url);
  await joinRoom(guest, link);
  const choose = async (name) => {
    await standings(page).getByRole("button").click();
    await offer(dialog(page), name).click({ delay: 400 });
  };
  await choose("Free their seat");
  await expect(button(guest, "Take a seat")).toBeVisible();
  await expect(action(guest, "ready")).toHaveCount(0);
  await button(page, "Lock room").click();
  await choose("Remove");
  await expect(guest.getByRole("status")).toContainText("removed you");
  const latecomer = await newDevice();
  await latecomer.goto(link);
  await expect(latecomer.getByRole("status")).toContainText("locked");
  await button(page, "Unlock room").click();
  await expect(action(latecomer, "ready")).toBeVisible();
});

test("a link to Learn asks before it ends a match, and leaving during one's own pause is a loss", async ({ page, otherDevice: guest, relay }) => {
  const link = await openRoom(page, relay.url);
  await joinRoom(guest, link);
  await startRound(page, guest);
  await guest.evaluate(() => (location.hash = "#learn"));
  await expect(dialog(guest)).toContainText("you give up this round");
  await expect(holdup(page)).toContainText("has paused");
  await button(dialog(guest), "Stay").click();
  await expect(guest).toHaveURL(link);
  await expectPlay(page, guest);
  await guest.evaluate(() => (location.hash = "#learn"));
  await button(dialog(guest), "Leave").click();
  await expect(guest).toHaveURL(/#learn$/);
  await expect(result(page)).toHaveAttribute("data-result", "won");
});

test("Online stays on offer with a reason while the relay is down", async ({ page, relay }) => {
  await page.goto(`${relay.url}?mode=versus`);
  await expect(button(page, "Online")).toBeVisible();
  await button(page, "Home").click();
  await relay.kill();
  await offer(page, "Versus").click();
  await button(page, "Online").click();
  await expect(page.getByText("this device is offline, or the site’s relay is down")).toBeVisible();
});

test("a relay that refuses this page's greeting is called too old", async ({ page, relay }) => {
  await page.routeWebSocket(/relay$/, (socket) => socket.onMessage(() => socket.close({ code: 4001 })));
  await page.goto(`${relay.url}#online`);
  await expect(page.getByRole("status")).toContainText("relay is too old");
});

test.describe("at 390 × 664", () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 664 } });

  test("the player's field in a battle of four is nearly as large as it is alone", async ({ page, newDevice, relay }) => {
    await open(page, "?rules=modern&mode=sprint");
    await action(page, "drop").tap();
    await expectPlay(page);
    const alone = await page.locator(".matrix").boundingBox();
    const link = await openRoom(page, relay.url);
    const others = [await newDevice(), await newDevice(), await newDevice()];
    for (const other of others) await joinRoom(other, link);
    await startRound(page, ...others);
    expect((await page.locator(".matrix").boundingBox()).width / alone.width).toBeGreaterThan(0.9);
    await expect(page.locator(".aimed-at .rival")).toBeVisible();
  });
});
