// The result of a game, and challenges.

import { readFileSync } from "node:fs";
import { PHONE, expect, test } from "./support/fixtures.js";
import {
  LEAD_IN_MS, action, awaitCurtain, button, drop, expectStatus, fact, goHome, offer, open, press, result, start, stat,
  ticker, topOut,
} from "./support/game.js";
import { golden } from "./support/golden.js";
import { readStatus, stackCells } from "./support/screen.js";
import { centreOf } from "./support/touch.js";

test("a result is named for its own game, and gives way to Home", async ({ page }) => {
  await start(page, "?level=7");
  await topOut(page);
  await expect(result(page)).toHaveAttribute("data-result", "topped-out");
  await expect(result(page)).toContainText(/^Handheld · Marathon.*Topped out.*Your first result here/);
  await expect(result(page)).not.toContainText("New record!");
  await expect(fact(page, "Level")).toHaveText("Level7");
  await expect(stat(page, "level")).toHaveText("7");
  for (const name of ["sound", "again", "share"]) await expect(action(page, name)).toBeVisible();
  await expect(page.locator(".spot > :visible")).toHaveCount(0);
  await goHome(page);
  await offer(page, "Modern").click();
  await expect(result(page)).toHaveCount(0);
});

test("a race says who won, and Again is the same race", async ({ page }) => {
  await open(page, `#${golden("modern-1-sprint").text}`);
  await offer(page, "Race").click();
  await topOut(page);
  await expect(result(page)).toHaveAttribute("data-result", "lost");
  await expect(result(page)).toContainText(/You lost Decided by 40 lines.*a time needs every line cleared/);
  await expect(page.getByRole("row", { name: /^Lines/ })).toHaveText(/^Lines04\d$/);
  await action(page, "again").click();
  await expect(page.locator(".rival")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("taps that run on through a top-out start nothing, wherever they land", async ({ page }) => {
    await start(page, "?lines=10");
    const hardDrop = await centreOf(action(page, "drop"));
    await topOut(page);
    const targets = [await centreOf(action(page, "again")), hardDrop];
    for (const { x, y } of targets) {
      await press(page, "Space");
      while ((await readStatus(page)) === "fall") await drop(page);
      for (let tap = 0; tap < 12; tap++) {
        await page.touchscreen.tap(x, y);
        await page.clock.runFor(250);
      }
      await expect(result(page)).toBeVisible();
      await page.clock.runFor(400);
    }
    await page.touchscreen.tap(targets[0].x, targets[0].y);
    await expectStatus(page, "fall");
  });

  test("a Daily is sent as a challenge, and the friend plays it, learns who won and answers", async ({ page, otherDevice, baseURL }) => {
    await page.addInitScript(() => {
      navigator.canShare = () => true;
      navigator.share = async (shared) => (window.sent = shared);
    });
    await start(page, "?mode=daily");
    await page.clock.runFor(LEAD_IN_MS);
    await drop(page, 3);
    const stack = await stackCells(page);
    await topOut(page);
    await action(page, "share").tap();
    const link = await page.locator("[data-challenge-link]").inputValue();
    expect(link.length - baseURL.length).toBeLessThan(200);
    await expect(page.locator("[data-share-link]")).toBeVisible();
    const [picture] = await Promise.all([page.waitForEvent("download"), page.getByRole("link", { name: "Save picture" }).tap()]);
    expect(readFileSync(await picture.path()).readUInt32BE(16)).toBe(800);
    await button(page, "Send challenge…").tap();
    expect(await page.evaluate(() => window.sent)).toEqual({ text: expect.stringMatching(/Daily 1\d Mar · 0 of 40 lines$/), url: link });

    await otherDevice.goto(link);
    await expectStatus(otherDevice, "ready");
    await expect(otherDevice.getByRole("heading", { name: "Beat 0 of 40 lines" })).toBeVisible();
    await button(otherDevice, "Play").click();
    await otherDevice.clock.runFor(LEAD_IN_MS);
    await drop(otherDevice, 3);
    expect(await stackCells(otherDevice)).toEqual(stack);
    await topOut(otherDevice);
    await expect(result(otherDevice)).toHaveAttribute("data-result", "drawn");
    await button(otherDevice, "Answer").click();
    await expect(otherDevice.getByText("I equalled your 0 of 40 lines.")).toBeVisible();
  });
});

test("Drop starts a challenge whose screen has not come", async ({ page, otherDevice }) => {
  await start(page, "?rules=colour");
  await drop(page, 2);
  await press(page, "r");
  await awaitCurtain(page);
  await action(page, "share").click();
  await otherDevice.route("**/part-*", () => {});
  await otherDevice.goto(await page.locator("[data-challenge-link]").inputValue());
  await expectStatus(otherDevice, "ready");
  await press(otherDevice, "Space");
  await expect(ticker(otherDevice)).toHaveText("Colour · MarathonRace");
  await expectStatus(otherDevice, "fall");
});

test("a run whose inputs all fall in one instant is marked", async ({ page }) => {
  await start(page, "?rules=modern");
  await press(page, ...Array(8).fill("Space"), "p");
  await action(page, "share").click();
  await page.goto(await page.locator("[data-share-link]").inputValue());
  await expect(ticker(page)).toContainText("Too fast for any hands");
});

test("a timed result names the next medal, and Records then show the week", async ({ page }) => {
  await start(page, "?mode=ultra&rules=modern");
  await page.clock.runFor(LEAD_IN_MS);
  await topOut(page);
  await expect(page.locator(".medal")).toHaveText(["Next: Bronze at 2500"]);
  await action(page, "menu").click();
  await button(page, "Records").click();
  await expect(page.locator(".weeks tbody tr")).toHaveText([/^11 Mar\s*1 game/]);
  await expect(page.locator(".medals .medal")).toHaveCount(4);
});

for (const viewport of [{ width: 1280, height: 720 }, { width: 844, height: 390 }]) {
  test(`under a notice, a result's board and buttons fit a window of ${viewport.width} × ${viewport.height}`, async ({ page }) => {
    await page.setViewportSize(viewport);
    await page.addInitScript(() => (navigator.storage.persist = async () => false));
    await start(page, "?rules=modern");
    await topOut(page);
    await expect(button(page, "Save a copy")).toBeVisible();
    await expect(page.locator(".final-boards .mini")).toBeInViewport({ ratio: 1 });
    await expect(button(result(page), "Home")).toBeInViewport({ ratio: 1 });
  });
}
