// Leaving for another page and coming back, with the back/forward cache that Playwright switches off.

import { CHROMIUM_LAUNCH } from "../../scripts/browsers.js";
import { expect, test } from "./support/fixtures.js";
import { press, startZen } from "./support/game.js";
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
