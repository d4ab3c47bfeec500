// The list of drawings.

import { expect, test } from "./support/fixtures.js";
import { OPENER, openEditor, paint } from "./support/editing.js";
import { button, dialog, open, reload } from "./support/game.js";
import { stackCells } from "./support/screen.js";

const drawings = (page) => page.locator("[data-drawing]");

test("a drawing outlives two fumen links, and can be named, opened and deleted", async ({ page }) => {
  await openEditor(page);
  await paint(page, 3, 0);
  const drawn = await stackCells(page);
  for (const link of [OPENER, "v115@bhA8SeAgH"]) await openEditor(page, `#${link}`);
  await open(page, "#drawings");
  await expect(drawings(page)).toHaveCount(3);
  await reload(page);
  const mine = dialog(page).getByRole("listitem").filter({ has: page.locator(".mini") }).filter({ hasNotText: "Open now" });
  await expect(mine).toHaveCount(2);

  for (const row of await dialog(page).getByRole("listitem").all()) {
    if ((await row.locator(".c").count()) === 1 && !(await row.innerText()).includes("Open now")) {
      await row.getByRole("textbox").pressSequentially("<b>我的</b> 👩‍💻");
    }
  }
  await reload(page);
  await button(dialog(page), "Open <b>我的</b> 👩‍💻").click();
  await expect(dialog(page)).toBeHidden();
  expect(await stackCells(page)).toEqual(drawn);

  await page.keyboard.press("d");
  await button(dialog(page), "Delete <b>我的</b> 👩‍💻").click();
  await button(dialog(page), "Delete for good").click();
  await expect(drawings(page)).toHaveCount(2);
  await open(page);
  await open(page, "#drawings");
  await expect(drawings(page)).toHaveCount(2);
});
