// The query of the address, which sets up the next game.

import { expect, test } from "./support/fixtures.js";
import { action, drop, expectStatus, giveUp, notice, open, press, start, stat, ticker } from "./support/game.js";
import { readGame } from "./support/screen.js";

test("it is read as people type it", async ({ page }) => {
  await start(page, "?RULES=%20Color%20&Mode=ZEN&level=+3&lines=02&utm_source=chat");
  await expect(ticker(page)).toHaveText("Colour · Zen");
  await expect(stat(page, "level")).toHaveText("3");
  expect((await readGame(page)).field.filter((row) => row.includes("#"))).toHaveLength(2);
  await expect(notice(page, /\S/)).toHaveCount(0);
});

test("a seed gives the same game on any device, and another seed does not", async ({ page, otherDevice }) => {
  const play = async (device, seed) => {
    await start(device, `?seed=${seed}&lines=4`);
    await drop(device, 3);
    return readGame(device);
  };
  const first = await play(page, 42);
  expect(await play(otherDevice, 42)).toEqual(first);
  expect(await play(otherDevice, 43)).not.toEqual(first);
});

test("a value that cannot be used is quoted as text, in a notice that blocks no key", async ({ page }) => {
  await open(page, `?level=99&mode=${encodeURIComponent("<b>bold</b>")}`);
  const told = notice(page, "address");
  await expect(told).toContainText("level=99, mode=<b>bold</b>");
  await expect(told.locator("b")).toHaveCount(0);
  await expect(page.locator("body")).toBeFocused();
  await press(page, "Space");
  await expectStatus(page, "fall");
  await told.getByRole("button", { name: "Dismiss" }).click();
  await expect(told).toHaveCount(0);
});

test("the setup leaves the address once a different game starts", async ({ page }) => {
  await start(page, "?seed=5&level=2&lang=en&from=friend");
  expect(new URL(page.url()).search).toBe("?seed=5&level=2&lang=en&from=friend");
  await giveUp(page);
  await press(page, "Space");
  await expect(page).toHaveURL(/\/\?lang=en&from=friend$/);
});

test("an address that disagrees displaces the saved game, and Continue brings it back", async ({ page }) => {
  await start(page);
  await drop(page, 2);
  const game = await readGame(page);
  await open(page, "?rules=modern");
  await expectStatus(page, "ready");
  await action(page, "continue").click();
  await expectStatus(page, "paused");
  expect(await readGame(page)).toEqual(game);
});

for (const address of ["%23editor", "?lang=en%23editor", "index.html%23editor"]) {
  test(`a link whose # has become %23 opens: ${address}`, async ({ page }) => {
    await open(page, address);
    await expectStatus(page, "edit");
    expect(new URL(page.url()).hash).toBe("#editor");
  });
}
