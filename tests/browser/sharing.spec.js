// Runs as links and files, sent and received.

import { expect, test } from "./support/fixtures.js";
import {
  action, button, download, drop, expectStatus, giveUp, notice, open, openMenu, pasteText, pickFile, press, start,
  ticker,
} from "./support/game.js";
import { golden } from "./support/golden.js";
import { readGame } from "./support/screen.js";
import { readStorage } from "./support/storage.js";

const RUN = golden("modern-1-dig");

/** Plays a little, and opens the share sheet. */
async function share(page) {
  await start(page, "?rules=colour&seed=1");
  await drop(page, 2);
  await press(page, "ArrowLeft", "p");
  await action(page, "share").click();
  return { link: await page.locator("[data-share-link]").inputValue(), game: await readGame(page) };
}

async function expectReplayOf(page, end) {
  await expectStatus(page, "watch");
  await press(page, "End");
  expect(await readGame(page)).toEqual(end);
}

test("the link holds the whole run and no query, and plays on another device", async ({ page, otherDevice, baseURL }) => {
  const { link, game } = await share(page);
  await expect(page.locator("[data-share-link]")).not.toBeEditable();
  expect(link.split("#")[0]).toBe(baseURL);
  await otherDevice.goto(link);
  await expectReplayOf(otherDevice, game);
  await expect(ticker(otherDevice)).toContainText("Received");
});

test("a received run is shared on as the same bytes", async ({ page, baseURL }) => {
  await open(page, `#${RUN.text}`);
  await press(page, "End", "ArrowLeft", "Home");
  await action(page, "share").click();
  await expect(page.locator("[data-share-link]")).toHaveValue(`${baseURL}#${RUN.text}`);
});

test("Copy puts the link on the clipboard", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const { link } = await share(page);
  await button(page, "Copy").click();
  await expect(notice(page, "Copied.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);
});

test("without a clipboard or a share sheet, the player is told to copy by hand", async ({ page }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard && delete Navigator.prototype.share);
  await share(page);
  await expect(button(page, "Send…")).toHaveCount(0);
  await button(page, "Copy").click();
  await expect(notice(page, "select it and copy it")).toBeVisible();
});

test("Send offers the link to the system's share sheet, which may be cancelled", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.share = async ({ url }) => {
      window.offered = url;
      throw new DOMException("Cancelled", "AbortError");
    };
  });
  const { link } = await share(page);
  await button(page, "Send…").click();
  expect(await page.evaluate(() => window.offered)).toBe(link);
});

test("a run saved as a file opens when it is picked", async ({ page, otherDevice }) => {
  const { game } = await share(page);
  const { name, text } = await download(page, "Save as a file");
  expect(name).toMatch(/^brickfall-colour-marathon-2030-03-1\d\.txt$/);
  await open(otherDevice);
  await openMenu(otherDevice, "Replays");
  await pickFile(otherDevice, "Open a run file", text);
  await expectReplayOf(otherDevice, game);
});

test("a file dropped on the page opens", async ({ page, context }) => {
  await open(page);
  const session = await context.newCDPSession(page);
  const data = { items: [], files: [RUN.path], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await session.send("Input.dispatchDragEvent", { type, data, x: 100, y: 100 });
  }
  await expectReplayOf(page, RUN.end);
});

const MANGLED = {
  "a query before it": `?utm_source=chat#${RUN.text}`,
  "a query after it": `#${RUN.text}?from=chat`,
  "a full stop": `#${RUN.text}.`,
  "a line break": `#${RUN.text.slice(0, 70)}%0D%0A${RUN.text.slice(70)}`,
  "percent-encoding": `#${Buffer.from(RUN.text).toString("hex").replace(/../g, "%$&")}`,
};
for (const [name, address] of Object.entries(MANGLED)) {
  test(`a link plays with ${name}`, async ({ page }) => {
    await open(page, address);
    await expectReplayOf(page, RUN.end);
  });
}

test("a bad link gets a notice that names the cause, and the player's game goes on", async ({ page }) => {
  await start(page);
  await drop(page);
  const game = await readGame(page);
  const badLinks = {
    "cut short": RUN.text.slice(0, -40),
    altered: RUN.text.slice(0, 100) + (RUN.text[100] === "A" ? "B" : "A") + RUN.text.slice(101),
    "newer version": RUN.text.replace("bf1", "bf9"),
  };
  for (const [cause, text] of Object.entries(badLinks)) {
    await page.evaluate((fragment) => (location.hash = fragment), text);
    await expect(notice(page, "This link")).toContainText(cause);
    await expectStatus(page, "fall");
    expect(await readGame(page)).toEqual(game);
  }
});

test("a link opened in a running tab leaves the game and the records alone", async ({ page }) => {
  await start(page, "");
  await drop(page);
  await giveUp(page);
  await press(page, "Space");
  await drop(page, 2);
  const [game, records] = [await readGame(page), (await readStorage(page))["brickfall.v2.records"]];
  expect(records).toContain("result=");

  await page.evaluate((fragment) => (location.hash = fragment), RUN.text);
  await expectReplayOf(page, RUN.end);
  await page.clock.runFor(10_000);
  await press(page, "Escape");
  await expectStatus(page, "paused");
  expect(page.url()).not.toContain("#");
  expect(await readGame(page)).toEqual(game);
  expect((await readStorage(page))["brickfall.v2.records"]).toBe(records);
});

test("a link that is pasted on the page opens", async ({ page }) => {
  await open(page);
  await pasteText(page, `Look! ${page.url()}#${golden("modern-1-sprint").text} #brickfall`);
  await expectStatus(page, "watch");
});
