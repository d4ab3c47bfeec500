// Chinese and English.

import { expect, test } from "./support/fixtures.js";
import { action, open, openMenu, reload } from "./support/game.js";

async function expectLanguage(page, tag) {
  await expect(page.locator("html")).toHaveAttribute("lang", tag);
  await expect(action(page, "pause")).toHaveText(tag === "en" ? "Pause" : "暂停");
}

for (const [locale, tag] of [["zh-CN", "zh-CN"], ["zh-TW", "zh-CN"], ["fr-FR", "en"]]) {
  test.describe(`a browser set to ${locale}`, () => {
    test.use({ locale });
    test(`gets ${tag}`, async ({ page }) => {
      await open(page);
      await expectLanguage(page, tag);
    });
  });
}

test("a switch of language is remembered", async ({ page }) => {
  await open(page);
  await openMenu(page);
  await page.getByLabel("Language").selectOption("中文");
  await expectLanguage(page, "zh-CN");
  await reload(page);
  await expectLanguage(page, "zh-CN");
});

test("the address overrides the browser until the player switches", async ({ page }) => {
  await open(page, "?lang=ZH-cn");
  await expectLanguage(page, "zh-CN");
  await action(page, "menu").click();
  await page.getByLabel("Language").selectOption("English");
  await expectLanguage(page, "en");
  await reload(page);
  await expectLanguage(page, "en");
});
