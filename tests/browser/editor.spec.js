// The editor: painting, fumen in and out, play, and perfect clears.

import { OPENER, openEditor, pointAt, remark, setQueue, tool } from "./support/editing.js";
import { expect, test } from "./support/fixtures.js";
import {
  button, closeDialog, dialog, dropText, expectStatus, list, notice, offer, open, pasteText, press, reload,
} from "./support/game.js";
import { golden } from "./support/golden.js";
import { readGame } from "./support/screen.js";
import { touchscreen } from "./support/touch.js";

const lowest = async (page, count) => (await readGame(page)).field.slice(-count);
const expectRows = (page, ...rows) => expect.poll(() => lowest(page, rows.length)).toEqual(rows);

test("the mouse and the keys paint, undo works by the stroke, and a reload keeps it", async ({ page }) => {
  await openEditor(page);
  const [from, to] = [await pointAt(page, 1, 0), await pointAt(page, 4, 0)];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y);
  await page.mouse.up();
  await press(page, "ArrowUp");
  await page.keyboard.down("Space");
  await press(page, "ArrowRight");
  await page.keyboard.up("Space");
  await press(page, "ArrowRight");
  await expectRows(page, "....##....", ".####.....");
  await press(page, "Control+z");
  await expectRows(page, "..........", ".####.....");
  await press(page, "Control+y");
  await page.mouse.click(from.x, from.y, { button: "right" });
  await reload(page);
  await expectRows(page, "....##....", "..###.....");
});

test("a fumen opens by paste, drop or field as one step, and a cut one changes nothing", async ({ page }) => {
  await openEditor(page, `#${OPENER}`);
  await pasteText(page, "v115@vhAVP");
  await expect(notice(page, "cut short")).toBeVisible();
  await expectRows(page, "######....");
  for (const give of [pasteText, dropText]) {
    await give(page, "https://harddrop.com/fumen/?v115@vhAVPJ");
    await expectRows(page, "..@.......", ".@@@......");
    await tool(page, "undo").click();
    await expectRows(page, "######....");
  }
  await tool(page, "more").click();
  await page.getByLabel("Paste a fumen").fill("v115%40vhAVPJ");
  await expect(dialog(page)).toBeHidden();
  await expectRows(page, ".@@@......");
  await tool(page, "more").click();
  await page.getByLabel("Comment").pressSequentially("<b>hem</b>");
  await closeDialog(page);
  await expect(remark(page, "page")).toHaveText("<b>hem</b>");
});

test("Play from here plays the drawing, and Back returns to it", async ({ page }) => {
  await openEditor(page, `#${OPENER}`);
  await setQueue(page, "t");
  await tool(page, "coach").click();
  await expect(page.locator(".matrix .hint")).toHaveCount(4);
  await expect(remark(page, "move")).toContainText("Hard drop");
  await tool(page, "play").click();
  await expectStatus(page, "fall");
  await press(page, "Space");
  await expect(page.locator(".matrix .c:not(.live)")).toHaveCount(28);
  await page.goBack();
  await expectStatus(page, "edit");
  await expect(page.locator(".matrix .c")).toHaveCount(24);
  await expect(page).toHaveURL(/#editor$/);
  await tool(page, "undo").click();
  await expect(tool(page, "pieces")).not.toContainText("T");
});

test("a perfect clear has its chance, and steps that can be exported", async ({ page }) => {
  await openEditor(page, `#${OPENER}`);
  await press(page, "p");
  await expect(remark(page, "chance")).toContainText("711 of the 840");
  await setQueue(page, "tiolj");
  await expect(remark(page, "chance")).toBeHidden();
  await tool(page, "perfect").click();
  await expect(remark(page, "steps")).toContainText("Step 1 of 4");
  await press(page, "ArrowRight", "ArrowRight", "ArrowRight", "ArrowRight");
  await expect(page.locator(".matrix .c")).toHaveCount(0);
  await tool(page, "share").click();
  await pasteText(page, await page.getByRole("textbox", { name: "Fumen of the perfect clear" }).inputValue());
  await expect(page.locator(".ticker")).toContainText("Page 1/5");
  await expect(dialog(page)).toBeHidden();
});

test("a moment of a replay opens in it, and Back returns to the viewer", async ({ page }) => {
  await open(page, `#${golden("modern-1-zen").text}`);
  await expectStatus(page, "watch");
  await press(page, "Home", "ArrowRight", "ArrowRight");
  await button(page, "Edit").click();
  await expectStatus(page, "edit");
  await expect(page.locator(".matrix .c")).toHaveCount(8);
  await press(page, "Escape");
  await expect(page.locator(".position")).toContainText("Piece 3/");
});

test.describe("on the smallest phone", () => {
  test.use({ viewport: { width: 320, height: 460 }, hasTouch: true, isMobile: true });

  test("a finger draws, and a tap fills a row", async ({ page }) => {
    await openEditor(page);
    const finger = await touchscreen(page);
    const [from, to] = [await pointAt(page, 9, 2), await pointAt(page, 9, 1)];
    await finger.fling(from, 0, to.y - from.y);
    await tool(page, "fill-row").tap();
    await finger.down(await pointAt(page, 3, 0));
    await finger.up();
    await expectRows(page, ".........#", ".........#", "###.######");
    expect((await page.locator(".matrix").boundingBox()).width).toBeGreaterThanOrEqual(190);
  });
});

test("Make a puzzle leads through the pieces and the goal to a link", async ({ page }) => {
  await open(page, "?rules=modern#editor");
  await offer(page, "Make a puzzle").click();
  await button(page, "Add I").click();
  await list(page, "Goal").selectOption("Stack flat");
  await button(page, "Get its link").click();
  await page.goto(await page.locator("[data-share-link]").inputValue());
  await expect(page.locator(".brief .goal")).toContainText("stay within 4 rows");
});
