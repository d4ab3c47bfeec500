// The page under a stand-in for a browser's translator, which puts nodes of its own in the place of text.

import { expect, test } from "./support/fixtures.js";
import { action, awaitNextPiece, drop, expectStatus, open, press, result, startZen, stat } from "./support/game.js";
import { brief, keyIn, LESSON_KEYS } from "./support/learning.js";

/** As Chromium's does: two nested `<font>`s for each text, also for any that appears later. */
const translate = (page) =>
  page.evaluate(() => {
    const pass = () => {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const texts = [];
      while (walker.nextNode()) texts.push(walker.currentNode);
      for (const text of texts.filter((it) => it.data.trim() && !it.parentElement.closest("font, script, [translate=no]"))) {
        const outer = document.createElement("font");
        outer.appendChild(document.createElement("font")).textContent = text.data.toUpperCase();
        text.replaceWith(outer);
      }
    };
    pass();
    window.translateAgain = pass;
  });

const translateAgain = (page) => page.evaluate(() => window.translateAgain());

test("the score goes on counting", async ({ page }) => {
  await startZen(page);
  await translate(page);
  for (const score of ["1", "2", "3"]) {
    await drop(page);
    await expect(stat(page, "score")).toHaveText(score);
    await translateAgain(page);
    await expect(stat(page, "score")).toHaveText(score);
  }
});

test("a position that is missed and then solved says so", async ({ page }) => {
  const [name, ...keys] = LESSON_KEYS.find(([it]) => it.includes("flat-3"));
  await open(page, `#${name}`);
  await brief(page).waitFor();
  await translate(page);
  await press(page, "Space");
  while ((await result(page).count()) === 0) await drop(page);
  await translateAgain(page);
  await expect(page.getByRole("main")).toContainText("NOT QUITE");
  await action(page, "again").click();
  await expectStatus(page, "fall");
  await keyIn(page, keys);
  await awaitNextPiece(page);
  await translateAgain(page);
  await expect(page.locator(".stars")).toBeVisible();
  await expect(page.getByRole("main")).not.toContainText(/not quite/i);
});
