// The parts that load later, when they do not come.

import { expect, test } from "./support/fixtures.js";
import {
  action, button, closeDialog, dialog, drop, expectStatus, giveUp, notice, open, openMenu, pickFile, press,
  reload, start, stat,
} from "./support/game.js";
import { golden } from "./support/golden.js";
import { readGame } from "./support/screen.js";

const NOT_LOADED = "could not be loaded";

test("with every later file blocked, a game is played, saved, ended and started again", async ({ page, context }) => {
  await context.route(/\/(part-|messages-\w+-rest|coach-|offline-|manifest|icon|service-worker)/, (route) => route.abort());
  await start(page, "");
  await drop(page, 3);
  await press(page, "p");
  const game = await readGame(page);
  await reload(page);
  expect(await readGame(page)).toEqual(game);
  await giveUp(page);
  await expect(stat(page, "best")).toHaveText("3");
  await expect(notice(page, NOT_LOADED)).toBeVisible();
  await expect(page.locator("main"), "what stands for a message that has not come").not.toContainText(/(^|[^a-z])…/);
  await press(page, "Enter");
  expect(await readGame(page)).toEqual(game);
});

const FAILURES = {
  "a lost connection": (route) => route.abort(),
  "a missing file": (route) => route.fulfill({ status: 404 }),
  "a damaged file": (route) => route.fulfill({ body: "not a module" }),
};
for (const [name, answer] of Object.entries(FAILURES)) {
  test(`after ${name} the menu says so, can be closed, and loads at the next try`, async ({ page, context }) => {
    await context.route("**/part-menu-*.wasm", answer);
    await start(page);
    await drop(page, 2);
    await openMenu(page);
    await expect(notice(dialog(page), NOT_LOADED)).toBeVisible();
    await closeDialog(page);
    await expect(stat(page, "score")).toHaveText("2");

    await openMenu(page);
    await expect(notice(dialog(page), NOT_LOADED)).toBeVisible();
    await context.unroute("**/part-menu-*.wasm");
    await button(page, "Load it again").click();
    await expect(page.getByLabel("Shell colour")).toBeVisible();
  });
}

test("a viewer whose controls do not come still plays, and can be left by touch", async ({ page, context }) => {
  await context.route("**/part-replay-*", (route) => route.abort());
  const run = golden("modern-1-dig");
  await open(page, `#${run.text}`);
  await expect(notice(page, NOT_LOADED)).toBeVisible();
  await press(page, "End");
  expect(await readGame(page)).toEqual(run.end);
  await button(page, "Back").click();
  await expectStatus(page, "ready");
});

test("a file that is picked while its part cannot be fetched gets a notice, and opens at the next try", async ({ page, context }) => {
  await context.route("**/part-transfer-*", (route) => route.abort());
  await open(page);
  await openMenu(page, "Replays");
  await pickFile(page, "Open a run file", golden("modern-1-dig").text);
  await expect(notice(page, NOT_LOADED)).toBeVisible();
  await context.unroute("**/part-transfer-*");
  await pickFile(page, "Open a run file", golden("modern-1-dig").text);
  await expect(action(page, "share")).toBeVisible();
  await expect(notice(page, NOT_LOADED)).toHaveCount(0);
});
