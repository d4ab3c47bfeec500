// Records, and taking everything to another device.

import { expect, test } from "./support/fixtures.js";
import {
  action, button, dialog, drop, expectStatus, exportAll, giveUp, importFile, list, notice, offer, open, openMenu,
  pickFile, press, result, start, stat, topOut,
} from "./support/game.js";
import { readGame } from "./support/screen.js";
import { readStorage } from "./support/storage.js";

/** From the ready screen, under Handheld, where each piece is a point. */
async function playForPoints(page, points) {
  await press(page, "Space");
  await drop(page, points);
  await giveUp(page);
}

const ranking = (page) => dialog(page).locator(".ranking strong");

test("a new record is marked, unless the game was only left", async ({ page }) => {
  await open(page);
  await playForPoints(page, 2);
  await expect(result(page)).not.toContainText("New record!");
  await press(page, "Space");
  await topOut(page);
  await expect(result(page)).toContainText("New record!");
});

test("results are ranked and charted", async ({ page }) => {
  await open(page);
  for (const points of [2, 1, 3]) await playForPoints(page, points);
  await expect(stat(page, "best")).toHaveText("3");
  await openMenu(page, "Records");
  await expect(ranking(page)).toHaveText(["3 points", "2 points", "1 point"]);
  await expect(dialog(page)).toContainText("14 Mar 2030 · level 1 · lines 0 · 0:03 · 1.00 PPS");
  await expect(dialog(page).getByRole("img", { name: /from 1 to 3/ })).toBeVisible();
  await expect(page.locator(".ticks li")).toHaveText(["3", "2", "1"]);
  await expect(page.locator(".days span")).toHaveText(["14 Mar", "14 Mar"]);
  await expect(page.locator(".totals div")).toHaveText(["Games3", "Lines0", "Pieces6", "Quads0", "Time0 min 6 s"]);
  await list(dialog(page), "Mode").selectOption("Sprint 40");
  await expect(dialog(page)).toContainText("No ranked games");
});

test("a run on a chosen seed is not ranked", async ({ page }) => {
  await open(page, "?seed=1");
  await playForPoints(page, 2);
  await openMenu(page, "Records");
  await expect(dialog(page)).toContainText("No ranked games");
});

test("an export, imported on another device, brings the game, settings and replays, and merges the records", async ({ page, otherDevice }) => {
  await open(page);
  await playForPoints(page, 3);
  await press(page, "s", "Space");
  await drop(page, 2);
  const file = await exportAll(page);

  await open(otherDevice);
  await playForPoints(otherDevice, 1);
  await importFile(otherDevice, file);
  expect(await readGame(otherDevice)).toEqual(await readGame(page));
  await expect(action(otherDevice, "sound")).toHaveAttribute("aria-pressed", "false");
  await openMenu(otherDevice, "Records");
  await expect(ranking(otherDevice)).toHaveText(["3 points", "2 points", "1 point"]);
  await button(otherDevice, "Watch 3 points").click();
  await expectStatus(otherDevice, "watch");
  await press(otherDevice, "End");
  await expect(stat(otherDevice, "score")).toHaveText("3");
});

test("an import shows what the file holds, and leaves a player's own settings unless they say so", async ({ page, otherDevice }) => {
  await open(page);
  await playForPoints(page, 2);
  await press(page, "s");
  const file = await exportAll(page);
  await open(otherDevice);
  await openMenu(otherDevice);
  await otherDevice.getByLabel("Shell colour").selectOption("Mint");
  await offer(otherDevice, "Data").click();
  await pickFile(otherDevice, "Import a file", file);
  await expect(otherDevice.getByLabel("Results: 1. Replays: 1.")).toBeChecked();
  await expect(otherDevice.getByLabel("These replace yours: Shell colour, Sound.")).not.toBeChecked();
  await otherDevice.getByLabel("Handheld · Marathon · 2").uncheck();
  await button(dialog(otherDevice), "Import").click();
  await expect(stat(otherDevice, "best")).toHaveText("2");
  await expect(otherDevice.getByRole("main")).toContainClass("mint");
  await expect(action(otherDevice, "continue")).toHaveCount(0);
});

test("a record is deleted only when that is confirmed, and its best goes with it", async ({ page }) => {
  await open(page);
  for (const points of [2, 3]) await playForPoints(page, points);
  await openMenu(page, "Records");
  await button(page, "Delete 3 points").dblclick();
  await expect(ranking(page)).toHaveText(["3 points", "2 points"]);
  await button(page, "Keep").click();
  await button(page, "Delete 3 points").click();
  await button(page, "Delete for good").click();
  await expect(ranking(page)).toHaveText(["2 points"]);
  await expect(stat(page, "best")).toHaveText("2");
});

test("a file with a byte-order mark, CRLF and stray spaces loads the same", async ({ page, otherDevice }) => {
  await open(page);
  await playForPoints(page, 2);
  const file = await exportAll(page);
  await open(otherDevice);
  await importFile(otherDevice, `\ufeff  ${file.replaceAll("\n", " \r\n\t")}`);
  await expect(stat(otherDevice, "best")).toHaveText("2");
});

test("a bad file gets a message that names the cause, and changes nothing", async ({ page }) => {
  await start(page);
  await drop(page);
  const file = (await exportAll(page)).replace("sound=1", "sound=0").replace(/checksum=\w+;/, "");
  const stored = await readStorage(page);
  const badFiles = {
    "not Brickfall": "Milk; eggs; flour",
    "cut short": file.slice(0, file.length / 2),
    "newer version": file.replace("bf2", "bf3"),
    "10 MB": file.padEnd(11 * 2 ** 20),
  };
  for (const [cause, text] of Object.entries(badFiles)) {
    await pickFile(page, "Import a file", text);
    await expect(notice(page, "This file")).toContainText(cause);
    expect(await readStorage(page)).toEqual(stored);
  }
});
