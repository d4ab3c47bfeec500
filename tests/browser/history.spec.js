// The Back button, and coming back from another page with the back/forward cache that Playwright switches off.

import { CHROMIUM_LAUNCH } from "../../scripts/browsers.js";
import { expect, test } from "./support/fixtures.js";
import { action, button, closeDialog, dialog, expectStatus, open, press, result, startZen } from "./support/game.js";
import { golden } from "./support/golden.js";
import { readGame } from "./support/screen.js";

test.use({
  launchOptions: { ...CHROMIUM_LAUNCH, ignoreDefaultArgs: ["--disable-back-forward-cache"] },
  realTime: true,
});

test("a page revived by Back takes up the game as another tab left it", async ({ page, context }) => {
  await startZen(page, "modern");
  const address = page.url();
  await page.evaluate(() => addEventListener("pageshow", ({ persisted }) => (window.revived = persisted)));
  await page.goto("./manifest.json");

  const other = await context.newPage();
  await other.goto(address);
  await other.locator("[data-status=paused]").waitFor();
  await press(other, "ArrowLeft", "Space", "Space", "p");
  const game = await readGame(other);

  await page.evaluate(() => history.back());
  await expect(async () => {
    expect(await page.evaluate(() => window.revived)).toBe(true);
    expect(await readGame(page)).toEqual(game);
  }).toPass({ timeout: 10_000 });
});

test.describe("Back", () => {
  const back = (page) => page.evaluate(() => history.back());
  test.beforeEach(({ page }) => page.goto("./manifest.json"));

  test("closes a dialog, then a replay, then a result, and only then leaves", async ({ page }) => {
    await startZen(page);
    await press(page, "Space", "r");
    await button(page, "Watch").click();
    await action(page, "help").click();
    await back(page);
    await expect(dialog(page)).toBeHidden();
    await expectStatus(page, "watch");
    await back(page);
    await expect(result(page)).toBeVisible();
    await back(page);
    await expect(action(page, "continue")).toBeVisible();
    await expect(result(page)).toHaveCount(0);
    await back(page);
    await expect(page).toHaveURL(/manifest/);
  });

  test("pauses a game, then goes Home, and leaves at once however many things were closed in other ways", async ({ page }) => {
    await open(page, `#${golden("modern-1-dig").text}`);
    await action(page, "help").click();
    await closeDialog(page);
    await press(page, "Escape", "Space");
    await back(page);
    await expectStatus(page, "paused");
    expect(page.url()).not.toContain("#");
    await back(page);
    await expectStatus(page, "ready");
    await back(page);
    await expect(page).toHaveURL(/manifest/);
  });
});
