// Pausing, quitting, and the list of unfinished games.

import { PHONE, RULE_SETS, expect, test } from "./support/fixtures.js";
import {
  LEAD_IN_MS, action, awaitCurtain, button, dialog, drop, expectStatus, giveUp, notice, offer, open, press, reload,
  start, startZen, ticker,
} from "./support/game.js";
import { readGame } from "./support/screen.js";

const savedGames = (page) => page.locator("[data-saved-game]");

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a Sprint is quit, another game played, and the Sprint taken up from the list", async ({ page }) => {
    await start(page, "?rules=modern&mode=sprint");
    await page.clock.runFor(LEAD_IN_MS);
    await drop(page, 3);
    await action(page, "pause").tap();
    const game = await readGame(page);
    await action(page, "quit").tap();
    await expect(action(page, "continue")).toContainText(`Modern · Sprint 40 · ${game.score} · just now`);

    await open(page, "?rules=handheld&mode=marathon");
    await action(page, "drop").tap();
    await drop(page, 2);
    await action(page, "pause").tap();
    await action(page, "restart").tap();
    await awaitCurtain(page);
    await action(page, "saved-games").tap();
    await expect(savedGames(page)).toContainText(["Handheld · Marathon · 2", `Modern · Sprint 40 · ${game.score}`]);
    await savedGames(page).last().tap();
    await expectStatus(page, "paused");
    expect(await readGame(page)).toEqual(game);
  });

  for (const rules of RULE_SETS) {
    test(`${rules}: a pause never covers the falling piece`, async ({ page }) => {
      await page.setViewportSize({ width: 320, height: 568 });
      await startZen(page, rules);
      for (let rows = 0; rows < 16; rows += 2) {
        await press(page, "ArrowDown", "ArrowDown");
        await press(page, "p");
        const card = await page.locator(".pause").boundingBox();
        const cells = await page.locator(".matrix .live").all();
        expect(cells.length).toBeGreaterThan(0);
        for (const cell of cells) {
          const { y, height } = await cell.boundingBox();
          expect(y + height <= card.y || y >= card.y + card.height, `${rows} rows down`).toBe(true);
        }
        await press(page, "ArrowDown");
      }
    });

    test(`${rules}: a pause leaves a new piece and a low stack in sight`, async ({ page }) => {
      await page.setViewportSize({ width: 320, height: 568 });
      await start(page, `?rules=${rules}&mode=zen&seed=1`);
      await drop(page);
      await press(page, "ArrowDown", "p");
      const card = await page.locator(".pause").boundingBox();
      const cells = await Promise.all((await page.locator(".matrix .c").all()).map((cell) => cell.boundingBox()));
      expect(cells.length).toBeGreaterThan(4);
      expect(cells.filter(({ y, height }) => y + height > card.y && y < card.y + card.height)).toEqual([]);
    });
  }
});

test("a game on the list is deleted only when that is confirmed", async ({ page }) => {
  await start(page);
  await drop(page, 2);
  await giveUp(page);
  await action(page, "saved-games").click();
  await button(page, "Delete Handheld · Marathon · 2").click();
  await button(page, "Keep").click();
  await expect(savedGames(page)).toHaveCount(1);
  await button(page, "Delete Handheld · Marathon · 2").click();
  await button(page, "Delete for good").click();
  await expect(dialog(page)).toContainText("No game is waiting");
  await reload(page);
  await expect(action(page, "saved-games")).toHaveCount(0);
});

test("yesterday's Daily waits under its date, and today's is offered", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await start(page, "?mode=daily");
  await page.clock.runFor(LEAD_IN_MS);
  await drop(page, 2);
  await press(page, "p");
  const name = await ticker(page).textContent();
  await page.clock.fastForward(24 * 3_600_000);
  await reload(page);
  await expectStatus(page, "ready");
  await expect(notice(page, "waits under Unfinished")).toBeVisible();
  await expect(action(page, "continue")).toContainText(name);
  await expect(offer(page, "Daily")).toContainClass("to-do");
  await press(page, "Space");
  await expect(ticker(page)).toHaveText(/^Handheld · Daily 1\d Mar$/);
  await expect(ticker(page)).not.toHaveText(name);
});

test("the browser is asked once to keep the storage, after the first game", async ({ page }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked;
  });
  await start(page);
  await drop(page, 2);
  expect(await page.evaluate(() => window.asked)).toBe(0);
  await giveUp(page);
  await press(page, "Enter");
  await giveUp(page);
  expect(await page.evaluate(() => window.asked)).toBe(1);
});
