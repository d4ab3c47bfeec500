// What a player does with the page.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { readStatus } from "./screen.js";

/** Long enough for any rule set to lock a dropped piece, clear its rows and bring the next. */
const NEXT_PIECE_MS = 1000;
const CURTAIN_MS = 1600;
export const COUNTDOWN_MS = 2000;
/** "Ready, go" before a timed mode. */
export const LEAD_IN_MS = 1000;

export const action = (page, name) => page.locator(`[data-action=${name}]:visible`);
export const stat = (page, name) => page.locator(`[data-stat=${name}]`);
export const dialog = (page) => page.getByRole("dialog");
export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
/** The key that a button names beside its label. */
export const keyOn = (button) => button.locator(".key-cap").getAttribute("data-says");
export const list = (scope, name) => scope.getByRole("combobox", { name, exact: true });
export const notice = (page, words) => page.getByRole("alert").filter({ hasText: words });
/** The line under the LCD, with the run's marks and the coach's advice. */
export const ticker = (page) => page.locator(".ticker");
/** A figure of the result, with its label. */
export const fact = (page, label) => page.locator(".fact").filter({ hasText: label });

export const expectStatus = (page, status) => expect(page.locator("[data-status]")).toHaveAttribute("data-status", status);

/** `address` is a query, a fragment or both. */
export async function open(page, address = "") {
  await page.goto(`./${address}`);
  await page.locator("[data-status]").waitFor();
}

export async function reload(page) {
  await page.reload();
  await page.locator("[data-status]").waitFor();
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

export async function start(page, address = "?seed=1") {
  await open(page, address);
  await press(page, "Space");
  await expectStatus(page, "fall");
}

/** A game without gravity, its piece low enough to be seen whole however it is turned. */
export async function startZen(page, rules = "handheld") {
  await start(page, `?rules=${rules}&mode=zen&seed=1`);
  await press(page, "ArrowDown", "ArrowDown", "ArrowDown");
}

export const awaitNextPiece = (page) => page.clock.runFor(NEXT_PIECE_MS);
/** They start after the frame that shows the lock. */
export const awaitEffects = (page) => page.clock.runFor(34);
export const awaitCurtain = (page) => page.clock.runFor(CURTAIN_MS);

export async function drop(page, pieces = 1) {
  for (let dropped = 0; dropped < pieces; dropped++) {
    await press(page, "Space");
    await awaitNextPiece(page);
  }
}

/** Piles pieces in the middle until the game ends, and waits for the result. */
export async function topOut(page) {
  while ((await readStatus(page)) === "fall") await drop(page);
  await awaitCurtain(page);
  await expectStatus(page, "ready");
}

export const result = (page) => page.locator("[data-result]");

/** Gives up the game with Restart, and waits for the result. */
export async function giveUp(page) {
  await press(page, "r");
  await awaitCurtain(page);
  await expectStatus(page, "ready");
}

/** From a result. */
export const goHome = (page) => button(page, "Home").click();

/** The pages that are reached from a tab, and not from the first. */
const TAB_OF = { Replays: "Records" };

export async function openMenu(page, name) {
  // While a piece falls on a phone, Pause is the only tool, and it brings out the others.
  if (!(await action(page, "menu").count()) && (await action(page, "pause").count())) await action(page, "pause").click();
  await action(page, "menu").click();
  for (const step of [TAB_OF[name], name].filter(Boolean)) await offer(dialog(page), step).click();
}

/** A button of the home screen, or a mode, whose name goes on with a note. */
export const offer = (scope, name) => scope.getByRole("button", { name: new RegExp(`^${name}\\b`) });

export async function chooseMode(page, name) {
  await offer(page, "Mode").click();
  await offer(dialog(page), name).click();
  await expect(dialog(page)).toBeHidden();
}

export async function closeDialog(page) {
  await press(page, "Escape");
  await expect(dialog(page)).toBeHidden();
}

/** Playwright keeps every page focused and visible, so these two say otherwise as a browser would. */
export const setFocused = (page, focused) =>
  page.evaluate((type) => dispatchEvent(new Event(type)), focused ? "focus" : "blur");

export const setHidden = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    Object.defineProperty(document, "visibilityState", { value: value ? "hidden" : "visible", configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);

/** Presses a button that saves a file. */
export async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return { name: file.suggestedFilename(), text: readFileSync(await file.path(), "utf8") };
}

/** Clicks a file field's label, and picks a file that holds `text`. */
export async function pickFile(page, label, text) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.getByText(label).click()]);
  await chooser.setFiles({ name: "picked.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
}

export const pasteText = (page, text) =>
  page.evaluate((content) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", content);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);

export const dropText = (page, text) =>
  page.evaluate((content) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.setData("text/plain", content);
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, text);

export async function dropFile(page, text) {
  // The page's load event can come before the game listens.
  await page.locator("[data-status]").waitFor();
  await page.evaluate((content) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([content], "renamed.txt"));
    dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
  }, text);
}

/** Gives the file's text, and leaves the menu open. */
export async function exportAll(page) {
  await openMenu(page, "Data");
  return (await download(page, "Export everything")).text;
}

export async function importFile(page, text) {
  await openMenu(page, "Data");
  await pickFile(page, "Import a file", text);
  await button(dialog(page), "Import").click();
  await expect(notice(page, "Imported")).toBeVisible();
}
