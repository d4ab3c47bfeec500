// Watching a run, and playing on from one: rewind, take over and race.

import { RULE_SETS, expect, test } from "./support/fixtures.js";
import {
  COUNTDOWN_MS, awaitEffects, button, dialog, drop, expectStatus, giveUp, open, openMenu, press, start, stat, ticker,
  topOut,
} from "./support/game.js";
import { GOLDEN_NAMES, golden } from "./support/golden.js";
import { readGame, stackCells } from "./support/screen.js";

const RUN = golden("modern-1-sprint");

const scrubber = (page) => page.getByRole("slider", { name: "Position" });
const position = async (page) => Number(await scrubber(page).inputValue());

async function watch(page, text = RUN.text) {
  await open(page, `#${text}`);
  await expect(scrubber(page)).toBeVisible();
}

for (const rules of RULE_SETS) {
  test(`every golden run of ${rules} ends in its recorded state`, async ({ page }) => {
    const names = GOLDEN_NAMES.filter((name) => name.startsWith(rules));
    expect(names).not.toEqual([]);
    for (const name of names) {
      await watch(page, golden(name).text);
      await press(page, "End");
      expect.soft(await readGame(page), name).toEqual(golden(name).end);
      await press(page, "Escape");
      await expectStatus(page, "ready");
    }
  });
}

test("a link plays at once, and comes to the recorded end by itself", async ({ page }) => {
  await watch(page);
  await page.getByLabel("Speed").selectOption("8×");
  await page.clock.runFor(Number(await scrubber(page).getAttribute("max")) / 8 + 100);
  expect(await readGame(page)).toEqual(RUN.end);
  await expectStatus(page, "watch");
});

test("speeds run from a quarter to eight times, and Space pauses", async ({ page }) => {
  const playedIn320ms = async () => {
    const before = await position(page);
    await page.clock.runFor(320);
    return (await position(page)) - before;
  };
  await watch(page);
  expect(await playedIn320ms()).toBe(320);
  for (const [speed, played] of [["¼×", 80], ["8×", 2560]]) {
    await page.getByLabel("Speed").selectOption(speed);
    expect(await playedIn320ms()).toBe(played);
  }
  await press(page, "Space");
  expect(await playedIn320ms()).toBe(0);
  await expectStatus(page, "watch");
});

test("keys and buttons step by piece, and the scrubber seeks", async ({ page }) => {
  await watch(page);
  await press(page, "ArrowRight", "ArrowRight", "ArrowLeft");
  await expect(page.getByText(/^Piece 2\//)).toBeVisible();
  await button(page, "Next piece").click();
  expect(await stackCells(page)).toHaveLength(8);
  await button(page, "To the end").click();
  expect(await readGame(page)).toEqual(RUN.end);
  await scrubber(page).click();
  expect((await position(page)) / Number(await scrubber(page).getAttribute("max"))).toBeCloseTo(0.5, 1);
  expect((await readGame(page)).lines).toBeLessThan(RUN.end.lines);
  await press(page, "Home");
  expect(await stackCells(page)).toEqual([]);
  await expect(page.getByRole("img", { name: "Stack height" })).toBeVisible();
});

test("Modern calls out its clears", async ({ page }) => {
  await watch(page);
  const callout = page.getByText(/Double|Triple|Quad|Combo \d/).first();
  await expect(callout).toHaveCount(0);
  await expect(async () => {
    await press(page, "ArrowRight");
    await awaitEffects(page);
    expect(await callout.isVisible()).toBe(true);
  }).toPass({ intervals: [0] });
});

test("the viewer shows a key for as long as it was held", async ({ page }) => {
  await start(page);
  await page.clock.runFor(200);
  await page.keyboard.down("ArrowLeft");
  await page.clock.runFor(400);
  await page.keyboard.up("ArrowLeft");
  await page.clock.runFor(400);
  await giveUp(page);
  await button(page, "Watch").click();
  for (const [time, lit] of [[100, 0], [500, 1], [900, 0]]) {
    await scrubber(page).fill(String(time));
    await expect(page.locator(".lamp.left.lit")).toHaveCount(lit);
  }
});

test("Rewind takes back piece after piece, and the same pieces come again", async ({ page }) => {
  await start(page, "?rules=modern&mode=zen");
  const games = [];
  for (let piece = 0; piece < 3; piece++) {
    games.push(await readGame(page));
    await drop(page);
  }
  const end = await readGame(page);
  for (const game of games.reverse()) {
    await press(page, "Backspace");
    expect(await readGame(page)).toEqual(game);
  }
  await drop(page, 3);
  expect(await readGame(page)).toEqual(end);
  await expect(ticker(page)).toContainText("Rewound");
});

test("Rewind undoes a top-out, and the rewound run stays out of the records", async ({ page }) => {
  await start(page, "?lines=10");
  await topOut(page);
  await press(page, "Backspace", "Backspace");
  await expectStatus(page, "fall");
  await drop(page);
  await giveUp(page);
  await openMenu(page, "Records");
  await expect(dialog(page).locator(".ranking li")).toHaveCount(1);
});

test("a friend's run is taken over from the piece on the screen, and sets no best", async ({ page }) => {
  await watch(page, golden("modern-1-marathon").text);
  await press(page, "ArrowRight", "ArrowRight");
  const shown = await readGame(page);
  await button(page, "Take over").click();
  await page.clock.runFor(COUNTDOWN_MS);
  await expectStatus(page, "fall");
  expect(await readGame(page)).toEqual(shown);
  await expect(ticker(page)).toContainText("Received · Taken over");
  await drop(page);
  expect((await readGame(page)).score).toBeGreaterThan(shown.score);
  await giveUp(page);
  await expect(stat(page, "best")).toHaveText("0");
});

test("a race against one's best deals the same pieces, and shows the rival and the lead", async ({ page }) => {
  await start(page, "");
  await drop(page, 2);
  const stack = await stackCells(page);
  await giveUp(page);
  await openMenu(page, "Records");
  await button(page, "Race Higher score wins 2 points").click();
  await page.clock.runFor(1500);
  await expect(page.getByText("Behind 2")).toBeVisible();
  await expect(page.locator(".rival .c:not(.live)")).toHaveCount(8);
  await drop(page, 2);
  expect(await stackCells(page)).toEqual(stack);
  await drop(page);
  await expect(page.getByText("Lead 1")).toBeVisible();
});

test("a received run says whose game it is, and how it ended", async ({ page }) => {
  await open(page, `#${golden("modern-1-marathon").text}`);
  await expect(page.locator(".about")).toHaveText("Someone else’s gameTopped out: 30903 points");
});

test("the screen stays awake while a replay plays, and no longer", async ({ page }) => {
  await page.addInitScript(() => {
    window.locksHeld = 0;
    const request = async () => (window.locksHeld++, { release: async () => window.locksHeld-- });
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
  });
  const locksHeld = () => page.evaluate(() => window.locksHeld);
  await open(page, `#${golden("modern-1-sprint").text}`);
  await expectStatus(page, "watch");
  await expect.poll(locksHeld).toBe(1);
  await press(page, "Escape");
  await expect.poll(locksHeld).toBe(0);
});
