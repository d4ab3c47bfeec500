// Learn: the hub, lessons, puzzles and their links. Practice is in coach.spec.js, with the review.

import { PHONE, expect, test } from "./support/fixtures.js";
import { action, button, dialog, expectStatus, notice, offer, open, press, reload, result } from "./support/game.js";
import { LESSON_KEYS, brief, keyIn } from "./support/learning.js";
import { readGame, stackCells } from "./support/screen.js";
import { centreOf, touchscreen } from "./support/touch.js";

const hash = (page) => new URL(page.url()).hash;

/** Whether the words can all be read without scrolling, clear of the field. */
const isReadable = (page) =>
  page.evaluate(() => {
    const [words, field] = [".brief .scrolls", ".matrix"].map((selector) => document.querySelector(selector));
    return words.scrollHeight <= words.clientHeight && words.getBoundingClientRect().bottom <= field.getBoundingClientRect().top;
  });

test.describe("on a small phone", () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 568 } });

  test("every lesson can be read and is solved by its keys", async ({ page }) => {
    test.slow();
    await open(page, "#lesson-flat");
    await expect(brief(page)).toBeVisible();
    for (const [name, ...keys] of LESSON_KEYS) {
      expect([hash(page), await isReadable(page)]).toEqual([`#${name}`, true]);
      await press(page, "Space");
      await keyIn(page, keys);
      await expect(result(page), name).toHaveAttribute("data-result", "solved");
      expect(await isReadable(page), name).toBe(true);
      await press(page, "Space");
      await page.waitForURL((url) => url.hash !== `#${name}`);
    }
    await open(page, "?lang=en#learn");
    await expect(page.locator(".hub")).toBeVisible();
    await expect(page.locator(".lessons .complete")).toHaveCount(await page.locator(".hub .lessons button").count());
    await expect(page.locator(".lessons button").first()).toContainText("4/4 · ★ 12");
  });

  test("a drag to the wall is one press in the finesse lesson", async ({ page }) => {
    await open(page, "#lesson-finesse-1");
    await expect(brief(page)).toContainText("Presses: 0 of 1");
    const [thumb, { x, y }] = [await touchscreen(page), await centreOf(page.locator(".matrix"))];
    await thumb.down({ x: x + 45, y });
    for (let step = 1; step <= 5; step++) await thumb.move({ x: x + 45 - 20 * step, y });
    await thumb.up();
    await expect(brief(page)).toContainText("Presses: 1 of 1");
    await action(page, "drop").tap();
    await expect(result(page)).toHaveAttribute("data-result", "solved");
  });
});

test("from Home a newcomer fails, is shown, solves, and steps back with the browser's Back", async ({ page }) => {
  await open(page);
  await offer(page, "Learn").click();
  await offer(page, "Start the first lesson").click();
  await expect(brief(page)).toContainText("A level stack");
  await expectStatus(page, "ready");
  await press(page, "ArrowLeft", "Space");
  await expect(result(page)).toHaveAttribute("data-result", "failed");
  await expect(result(page)).toContainText("covered a gap");
  await expect(page.locator(".chalk .marked")).toHaveCount(2);

  await action(page, "show").click();
  await expect(page.locator(".strokes li")).toHaveText(["Left×2", "Hard drop"]);
  await page.clock.runFor(3000);
  expect((await readGame(page)).field.at(-1)).toBe("#########.");
  await button(page, "Now you").click();
  await press(page, "ArrowLeft", "ArrowLeft", "Space");
  await expect(page.getByRole("img", { name: "Stars: 1 of 3" })).toBeVisible();

  await action(page, "next").click();
  await expect(brief(page)).toContainText("(2/4)");
  await reload(page);
  await expect(brief(page)).toContainText("(2/4)");
  await page.goBack();
  await expect(offer(page, "Go on")).toContainText("(2/4)");
  await page.goBack();
  await expect(offer(page, "Learn")).toBeVisible();
  expect(hash(page)).toBe("");
});

test("today's puzzle opens from the address, and its link gives a friend the same board", async ({ page, otherDevice }) => {
  await open(page, "?mode=puzzle");
  await expect(brief(page)).toContainText("14 Mar");
  await expectStatus(page, "ready");
  await action(page, "share").click();
  const link = new URL(await page.locator("[data-share-link]").inputValue()).hash;

  await open(otherDevice, link);
  await expect(brief(otherDevice)).toBeVisible();
  expect(await stackCells(otherDevice)).toEqual(await stackCells(page));
  await press(otherDevice, "Space");
  await expectStatus(otherDevice, "fall");

  await open(otherDevice, link.slice(0, -9));
  await expect(notice(otherDevice, "cut")).toBeVisible();
  await expectStatus(otherDevice, "fall");
  await expect.poll(() => hash(otherDevice)).toBe(link);
  await open(otherDevice, "#lesson-hold");
  await expect(brief(otherDevice)).toContainText("Hold (1/4)");
});

test("Today says how to get practice, and the hub leads to a pack's puzzle", async ({ page }) => {
  await open(page);
  await offer(page, "Mistakes").click();
  await expect(dialog(page)).toContainText("press Review");
  await press(page, "Escape");
  await offer(page, "T-spins").press("Enter");
  await offer(dialog(page), "7").press("Enter");
  await expect(brief(page)).toContainText("T-spins (7/40)");
  expect(hash(page)).toBe("#pack-spin-7");
});
