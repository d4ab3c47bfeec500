// How a language is chosen and fetched, and what follows from it.

import { expect, test } from "./support/fixtures.js";
import { action, dialog, fact, giveUp, notice, open, openMenu, reload, start } from "./support/game.js";
import { LANGUAGES, said } from "./support/languages.js";

async function expectLanguage(page, tag) {
  await expect(page.locator("html")).toHaveAttribute("lang", tag);
  await expect(action(page, "menu")).toHaveText(said(tag.split("-")[0], "menu"));
}

const BROWSERS = [["zh-TW", "zh-CN"], ["ja-JP", "ja"], ["ko", "ko"], ["es-MX", "es"], ["ru-KZ", "ru"], ["fr-FR", "en"]];
for (const [locale, tag] of BROWSERS) {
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

test("a browser's second language serves where the game lacks its first", async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "languages", { value: ["ca-ES", "es-ES", "en"] }));
  await open(page);
  await expectLanguage(page, "es");
});

for (const [locale, day, mark] of [["en-GB", "14 Mar", "."], ["es-ES", "14 mar", ","], ["es-MX", "14 mar", "."], ["ja", "3月14日", "."]]) {
  test.describe(`in ${locale}`, () => {
    test.use({ locale });
    test("dates and decimals are the region's", async ({ page }) => {
      await open(page);
      await expect(page.locator(".today h2")).toContainText(day);
      await start(page);
      await giveUp(page);
      await expect(fact(page, said(locale.slice(0, 2), "pieces-a-second")).locator("dd")).toHaveText(`0${mark}00`);
    });
  });
}

test("the list has every language by its own name, and says whose the translations are", async ({ page }) => {
  await open(page);
  await openMenu(page);
  // The dialog opens before its part has come, and reading the options does not wait.
  await expect(page.getByLabel("Language")).toBeVisible();
  const names = await page.getByLabel("Language").locator("option").allTextContents();
  expect(names.slice(1).sort()).toEqual(LANGUAGES.map((lang) => said(lang, "boot-language")).sort());
  await expect(dialog(page)).toContainText("by a language model");
});

test("a game that cannot start says why in the player's language", async ({ page }) => {
  await page.route("**/game-*.wasm", (route) => route.abort());
  await page.goto("./?lang=ru");
  await expect(page.getByRole("alert")).toHaveText(said("ru", "boot-download"));
  await expect(page.getByRole("alert")).toHaveAttribute("lang", "ru");
});
