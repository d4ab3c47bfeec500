// Classic in the page: its frames, its buttons, its figures, its coach and its races.

import { awaitReview } from "./support/analysis.js";
import { PHONE, expect, test } from "./support/fixtures.js";
import {
  action, awaitCurtain, button, dialog, fact, list, offer, open, openMenu, press, reload, result, start, stat, ticker,
} from "./support/game.js";
import { golden } from "./support/golden.js";
import { joinRoom, openRoom, startRound, test as online } from "./support/online.js";
import { pieceColumn, readGame, stackCells } from "./support/screen.js";
import { plantSettings } from "./support/storage.js";

const FRAME_MS = 1000 / 60.0988;
const figure = (page, name) => page.locator(".classic-figures dl > div").filter({ hasText: name }).locator("dd");

async function pushDown(page) {
  await page.keyboard.down("ArrowDown");
  await page.clock.runFor(1100);
  await page.keyboard.up("ArrowDown");
}

test("a key that is held moves at once, after 16 frames and then every 6, and the meter follows", async ({ page }) => {
  await plantSettings(page, { "das-meter": 1 });
  await start(page, "?rules=classic&seed=1");
  const [from, moves] = [await pieceColumn(page), []];
  await page.keyboard.down("ArrowRight");
  for (let frame = 1; frame <= 24; frame++) {
    await page.clock.runFor(Math.ceil(frame * FRAME_MS) - Math.ceil((frame - 1) * FRAME_MS));
    if ((await pieceColumn(page)) > from + moves.length) moves.push(frame);
    if (frame === 9) await expect(page.getByRole("meter", { name: "DAS" })).toHaveAttribute("value", "8");
  }
  expect(moves).toEqual([1, 17, 23]);
});

test("it is chosen on Home, and its look is fetched only then", async ({ page }) => {
  const fetched = [];
  page.on("request", (request) => request.url().includes("part-classic") && fetched.push(request.url()));
  await open(page);
  await offer(page, "Modern").click();
  expect(fetched).toEqual([]);
  await offer(page, "Classic").click();
  await offer(page, "Mode").click();
  await expect(offer(dialog(page), "Survival")).toHaveCount(0);
  await expect(list(dialog(page), "Start level").locator("option")).toHaveCount(21);
  await list(dialog(page), "Start level").selectOption("29");
  await press(page, "Escape");
  await action(page, "drop").click();
  await expect(stat(page, "level")).toHaveText("29");
  await expect(page.locator(".piece-counts dd")).toHaveCount(7);
});

test("the colours change with the level", async ({ page }) => {
  const frames = new Set();
  for (const level of [0, 1, 18]) {
    await start(page, `?rules=classic&level=${level}`);
    await expect(figure(page, "Drought")).toBeVisible();
    frames.add(await page.locator(".field").evaluate((field) => getComputedStyle(field).borderColor));
  }
  expect(frames.size).toBe(3);
});

test("a game survives a reload, ends with its figures, and enters the records of its start", async ({ page }) => {
  await start(page, "?rules=classic&level=18");
  await press(page, "Space", "c");
  await pushDown(page);
  await press(page, "p");
  const game = await readGame(page);
  expect(game.score).toBeGreaterThan(10);
  await reload(page);
  expect(await readGame(page)).toEqual(game);
  await press(page, "p");
  await page.clock.runFor(30_000);
  await awaitCurtain(page);
  await expect(fact(page, "Longest drought")).toBeVisible();
  await openMenu(page, "Records");
  await expect(dialog(page).locator(".ranking > *")).toHaveCount(1);
  await list(dialog(page), "Start level").selectOption("19");
  await expect(dialog(page).locator(".ranking > *")).toHaveCount(0);
});

test("a hint ends in a soft drop, and a review counts possible misdrops", async ({ page }) => {
  await start(page, "?rules=classic&seed=1");
  await press(page, "h");
  await expect(page.locator(".matrix .hint")).toHaveCount(4);
  await expect(ticker(page)).toContainText("Soft drop");
  await open(page, `#${golden("classic-1-marathon").text}`);
  await button(page, "Review").click();
  await awaitReview(page);
  await press(page, "End");
  await expect(page.locator(".how-it-went")).toContainText(/Possible misdrops: \d+\. Other poor moves: \d+\./);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("there is a button for each turn, and none for Hard drop or Hold", async ({ page }) => {
    await open(page, "?rules=classic&seed=1");
    await action(page, "drop").tap();
    await expect(page.locator(".spot > :visible")).toHaveText(["Left", "Right", "Soft drop", "Rotate CCW", "Rotate"]);
    const from = await pieceColumn(page);
    await action(page, "left").tap();
    await page.clock.runFor(20);
    expect(await pieceColumn(page)).toBe(from - 1);
  });
});

online("a room races from one start level, on the same pieces", async ({ page, otherDevice, relay }) => {
  await joinRoom(otherDevice, await openRoom(page, relay.url, "rules=classic&level=15"));
  await offer(page, "Level 15").click();
  await expect(otherDevice.locator("main")).toContainText("Level 18");
  await startRound(page, otherDevice);
  for (const player of [page, otherDevice]) await expect(stat(player, "level")).toHaveText("18");
  for (const player of [page, otherDevice]) await expect(result(player)).toBeVisible({ timeout: 30_000 });
  expect(await stackCells(otherDevice)).toEqual(await stackCells(page));
});
