// One player with a laptop and a phone, and a file between them.

import { expect, test } from "./support/fixtures.js";
import {
  action, button, closeDialog, dialog, download, drop, expectStatus, exportAll, importFile, notice, open, openMenu,
  pickFile, press, reload, start, topOut,
} from "./support/game.js";

async function exported(page) {
  const text = await exportAll(page);
  await closeDialog(page);
  return text;
}

async function records(page) {
  await openMenu(page, "Records");
  await dialog(page).locator("li.result").first().waitFor();
  const shown = await dialog(page).innerText();
  await closeDialog(page);
  return shown;
}

test("a game that is finished on both gives both results, and the same records on each", async ({ page, otherDevice }) => {
  await start(page, "");
  await drop(page, 3);
  const unfinished = await exported(page);
  await open(otherDevice);
  await importFile(otherDevice, unfinished);
  for (const [device, key] of [[page, "ArrowDown"], [otherDevice, "ArrowLeft"]]) {
    await expectStatus(device, "paused");
    await press(device, "p");
    await device.clock.runFor(2000);
    await press(device, key, key, key, key);
    await topOut(device);
  }
  const files = [await exported(page), await exported(otherDevice)];
  for (const [device, file] of [[page, files[1]], [otherDevice, files[0]], [page, unfinished], [page, files[1]]]) {
    await importFile(device, file);
    await button(device, "Dismiss").click();
  }
  for (const device of [page, otherDevice]) {
    await reload(device);
    await expectStatus(device, "ready");
  }
  expect(await records(page)).toEqual(await records(otherDevice));
  await openMenu(page, "Records");
  await expect(dialog(page).locator("li.result")).toHaveCount(2);
});

test("a browser that will not keep the storage is named once, and one press saves a copy", async ({ page }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => false));
  await start(page, "");
  await expect(notice(page, "may clear")).toHaveCount(0);
  await topOut(page);
  await expect(notice(page, "may clear")).toBeVisible();
  expect((await download(page, "Save a copy")).text).toContain("result=handheld,marathon");
  await expect(notice(page, "may clear")).toHaveCount(0);
  await reload(page);
  await press(page, "Space");
  await topOut(page);
  await expect(notice(page, "may clear")).toHaveCount(0);
});

test("an empty file is called empty, and one saved as UTF-16 opens", async ({ page }) => {
  await start(page, "");
  await topOut(page);
  const text = await exported(page);
  await openMenu(page, "Data");
  await pickFile(page, "Import a file", "");
  await expect(notice(page, "is empty")).toBeVisible();
  await pickFile(page, "Import a file", Buffer.from(`\ufeff${text}`, "utf16le"));
  await expect(button(dialog(page), "Import")).toBeVisible();
});

test("an export can be carried as text, where a web view saves no file", async ({ page, otherDevice }) => {
  await start(page);
  await drop(page, 3);
  await openMenu(page, "Data");
  await dialog(page).getByRole("button", { name: /^Export/ }).click();
  const text = await page.getByLabel("No file?").inputValue();
  await open(otherDevice);
  await openMenu(otherDevice, "Data");
  await otherDevice.getByLabel("Or paste").fill(`My games\n\n${text}\nSent from my iPhone`);
  await button(dialog(otherDevice), "Import").click();
  await reload(otherDevice);
  await expect(action(otherDevice, "saved-games").or(action(otherDevice, "resume"))).toBeVisible();
});
