// Chinese and English.

import { expect, test } from "./support/fixtures.js";
import { action, dialog, notice, open, openMenu, reload } from "./support/game.js";

async function expectLanguage(page, tag) {
  await expect(page.locator("html")).toHaveAttribute("lang", tag);
  await expect(action(page, "menu")).toHaveText(tag === "en" ? "Menu" : "菜单");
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

test("a visit fetches one language: that of the browser, the address or the setting", async ({ page }) => {
  const fetched = new Set();
  page.on("request", (request) => fetched.add(/messages-(\w+)/.exec(request.url())?.[1]));
  const visit = async (address) => {
    await page.goto("about:blank");
    fetched.clear();
    await open(page, address);
    await action(page, "menu").click();
    await expect(page.getByLabel("Language")).toBeVisible();
    return [...fetched].filter(Boolean);
  };
  expect(await visit("?lang=zh")).toEqual(["zh"]);
  expect(await visit("")).toEqual(["en"]);
  await page.getByLabel("Language").selectOption("中文");
  await expectLanguage(page, "zh-CN");
  expect(await visit("")).toEqual(["zh"]);
});

test("a language that cannot be fetched says so, and the game goes on in another", async ({ page }) => {
  await page.route("**/messages-zh-*", (route) => route.abort());
  await open(page);
  await openMenu(page);
  await page.getByLabel("Language").selectOption("中文");
  await expect(notice(dialog(page), "could not be loaded")).toBeVisible();
  await reload(page);
  await expectLanguage(page, "en");
});
