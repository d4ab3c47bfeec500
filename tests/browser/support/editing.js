// The editor's tools and field, and a walk through its screens.

import { expect } from "@playwright/test";
import { closeDialog, dialog, expectStatus, open } from "./game.js";

/** The perfect-clear opener, with its I held. */
export const OPENER = "v115@9gE8EeF8DeG8CeF8NeAgWUAFLDmClcJSAVDVSAVG88A4nAVB";

export const tool = (page, name) => page.locator(`.lcd [data-tool=${name}]`);
export const remark = (page, kind) => page.locator(`[data-remark=${kind}]`);

export async function openEditor(page, address = "#editor") {
  await open(page, address);
  await expectStatus(page, "edit");
  await tool(page, "more").waitFor();
}

/** The middle of a cell, counted from the bottom left. */
export async function pointAt(page, column, row) {
  const { x, y, width, height } = await page.locator(".matrix").boundingBox();
  const size = width / (await page.locator(".matrix > :first-child > *").count());
  return { x: x + (column + 0.5) * size, y: y + height - (row + 0.5) * size };
}

export async function setQueue(page, letters) {
  await tool(page, "pieces").click();
  await dialog(page).getByRole("textbox").fill(letters);
  await closeDialog(page);
}

/** Yields the name of each screen of the console as it is reached. */
export async function* editorScreens(page, lang) {
  await openEditor(page, `?lang=${lang}#${OPENER}`);
  await tool(page, "perfect").click();
  await expect(remark(page, "chance")).toBeVisible();
  yield "a chance";
  await setQueue(page, "TIOLJ");
  await tool(page, "perfect").click();
  await expect(remark(page, "steps")).toBeVisible();
  yield "steps";
  for (const rules of ["colour", "handheld"]) {
    await tool(page, "more").click();
    await dialog(page).getByRole("combobox").selectOption(rules);
    await closeDialog(page);
    yield rules;
  }
}

/** Yields the name of each of its dialogs. The editor must be open. */
export async function* editorPanels(page) {
  for (const name of ["pieces", "more", "share"]) {
    await tool(page, name).click();
    await dialog(page).getByRole("textbox").first().waitFor();
    yield name;
    await closeDialog(page);
  }
}

export async function paint(page, column, row) {
  const { x, y } = await pointAt(page, column, row);
  await page.mouse.click(x, y);
}
