// The analysis screen, and games from TETR.IO and Jstris.

import { CHEESE, SOLO, awaitReview, matchOf, panel, reviewBadGame } from "./support/analysis.js";
import { PHONE, expect, test } from "./support/fixtures.js";
import {
  action, button, dialog, dropFile, expectStatus, notice, offer, open, openMenu, pickFile, press, reload, result,
  ticker,
} from "./support/game.js";
import { golden } from "./support/golden.js";
import { brief } from "./support/learning.js";
import { stackCells } from "./support/screen.js";

const heading = (page) => page.locator(".move h2");

test("a mistake shows its better move and its lines, can be tried, and is still there after a reload", async ({ page }) => {
  await reviewBadGame(page, "modern");
  await expect(page.locator(".move-list button")).toHaveCount(7);
  await page.locator(".mistake").first().click();
  await expect(heading(page)).toHaveText(/^Piece \d, \w: (Mistake|Blunder)$/);
  await expect(page.locator(".matrix .hint").first()).toBeVisible();
  const [said, stack] = [await heading(page).textContent(), await stackCells(page)];

  await page.locator(".move .lines button").first().click();
  await expect(page.locator(".chalk .step")).toHaveCount(24);
  await button(page, "Try your own move").click();
  await expect(brief(page)).toBeVisible();
  expect(await stackCells(page)).toEqual(stack);
  await press(page, "Space", "Space");
  await expect(result(page)).toHaveAttribute("data-result", "failed");
  await page.goBack();
  await expect(heading(page)).toHaveText(said);

  await reload(page);
  await expect(heading(page)).toHaveText(said);
  await button(page, "Summary").click();
  await page.locator(".habit button").first().click();
  await expect(brief(page)).toContainText("(1/");
  await page.goBack();
  await expect(panel(page)).toContainText("One habit to work on");
});

test("a review shows its progress, can be cancelled, and can be asked for again", async ({ page }) => {
  // Questions wait until the test lets them through, so that it sees each step.
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    const waiting = [];
    Worker.prototype.postMessage = function (question) {
      waiting.push(() => post.call(this, question));
    };
    window.passOne = () => waiting.shift()?.();
    window.passAll = () => {
      Worker.prototype.postMessage = post;
      while (waiting.length > 0) window.passOne();
    };
  });
  await open(page, `#${golden("modern-1-marathon").text}`);
  await button(page, "Review").click();
  await expect(panel(page)).toContainText("Reviewing… 0%");
  await expect(async () => {
    await page.evaluate(() => window.passOne());
    expect(await panel(page).textContent()).toMatch(/Reviewing… [1-9]\d?%/);
  }).toPass();
  await expect(page.locator(".move-list button").first()).toBeVisible();
  await button(page, "Cancel").click();
  await page.evaluate(() => window.passAll());
  await expect(panel(page)).toContainText("The review has stopped");
  await button(page, "Review").click();
  await awaitReview(page);
});

test("the importer is fetched only for a replay, whose names stay text", async ({ page }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await reviewBadGame(page, "modern");
  expect(fetched.filter((url) => url.includes("importer"))).toEqual([]);
  await dropFile(page, matchOf(["<img src=x>", "bo"]));
  await offer(dialog(page), "bo").last().click();
  await expect(ticker(page)).toContainText("From TETR.IO · bo");
  await expect(page.locator(".opposite figcaption")).toHaveText("<img src=x>");
  await expect(page.locator("img")).toHaveCount(0);
  await expect(panel(page)).toContainText("judges it by Brickfall’s rules");
  expect(fetched.some((url) => url.includes("importer"))).toBe(true);
});

test("a file that an editor saved again is the same game, and one that is cut is refused", async ({ page }) => {
  await open(page, "#imports");
  const saved = `\ufeff${JSON.stringify(JSON.parse(SOLO), null, 2).replaceAll("\n", "\r\n")}`;
  for (const file of [SOLO, Buffer.from(saved, "utf16le")]) {
    await pickFile(page, "Open a TETR.IO replay", file);
    await awaitReview(page);
    await expect(page.locator(".move-list button")).toHaveCount(24);
    await press(page, "Escape");
  }
  await pickFile(page, "Open a TETR.IO replay", SOLO.slice(0, 5000));
  await expect(notice(dialog(page), "cut short")).toBeVisible();
  await expect(page.locator("[data-imported-game]")).toHaveCount(1);
});

test("if the importer cannot be fetched it says so, and works at the next try", async ({ page, context, pageErrors }) => {
  await context.route("**/importer-*.wasm", (route) => route.abort());
  await open(page);
  await dropFile(page, SOLO);
  await expect(notice(dialog(page), "could not be loaded")).toBeVisible();
  await context.unroute("**/importer-*.wasm");
  await dropFile(page, SOLO);
  await awaitReview(page);
  // The worker's own report may get out before the page has ended it.
  expect(pageErrors.splice(0).filter((it) => it !== "Failed to fetch")).toEqual([]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a pasted Jstris code is reviewed, shared, edited and taken over", async ({ page }) => {
    await open(page);
    await openMenu(page, "Coach");
    await button(page, "Review a game from TETR.IO or Jstris").tap();
    await dialog(page).getByRole("textbox").fill(CHEESE);
    await awaitReview(page);
    await page.locator(".move-list button").nth(5).tap();
    await expect(heading(page)).toContainText("Piece 6");
    const stack = await stackCells(page);

    await action(page, "share").tap();
    await expect(page.locator("[data-share-link]")).toHaveValue(/#bf2\.p\./);
    await page.goBack();
    await button(page, "Edit").tap();
    await expectStatus(page, "edit");
    expect(await stackCells(page)).toEqual(stack);
    await page.goBack();
    await button(page, "Take over").tap();
    await expect(brief(page)).toBeVisible();
    expect(await stackCells(page)).toEqual(stack);
  });
});
