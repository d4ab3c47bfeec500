// Storage that is damaged, from a newer version, denied or full.

import { expect, test } from "./support/fixtures.js";
import { action, button, drop, expectStatus, exportAll, giveUp, notice, open, press, start, stat } from "./support/game.js";
import { plantSettings, plantStorage, readStorage } from "./support/storage.js";

const SPOILERS = {
  "cut short": (value) => value.slice(0, -6),
  "not Brickfall": () => '{"score": 12}',
};

for (const subject of ["game", "settings", "records"]) {
  test(`a stored ${subject} value that cannot be read is named and kept aside, and takes nothing with it`, async ({ page }) => {
    await start(page, "");
    await drop(page, 2);
    await giveUp(page);
    await press(page, "s", "Space", "p");
    const stored = await readStorage(page);
    const number = subject === "game" ? `.${stored["brickfall.v2.current"].match(/game=(\d+)/)[1]}` : "";
    const key = `brickfall.v2.${subject}${number}`;

    for (const [cause, spoil] of Object.entries(SPOILERS)) {
      const spoilt = spoil(stored[key]);
      await plantStorage(page, { ...stored, [key]: spoilt });
      await open(page);
      await expect(notice(page, subject)).toContainText(cause);
      expect(Object.values(await readStorage(page))).toContain(spoilt);
      await expectStatus(page, subject === "game" ? "ready" : "paused");
      if (subject !== "records") await expect(stat(page, "best")).toHaveText("2");
      if (subject !== "settings") await expect(action(page, "sound")).toHaveAttribute("aria-pressed", "false");
    }
  });
}

test("settings and records of a later version are not written over", async ({ page }) => {
  await start(page, "");
  await drop(page, 2);
  await giveUp(page);
  const stored = await readStorage(page);
  const later = Object.fromEntries(
    ["brickfall.v2.settings", "brickfall.v2.records"].map((key) => [key, stored[key].replace(/^bf\d/, "bf9")]),
  );
  await plantStorage(page, later);
  await start(page, "");
  await expect(notice(page, "settings were saved by a newer version")).toContainText("records were saved by a newer");
  await press(page, "s");
  await drop(page, 3);
  await giveUp(page);
  await expect(stat(page, "best")).toHaveText("3");
  expect(await readStorage(page)).toMatchObject(later);
});

test("a stored setting out of range is corrected, with a notice", async ({ page }) => {
  await plantSettings(page, { level: 99, sound: 0 });
  await open(page);
  await expect(notice(page, "corrected")).toContainText("level");
  await expect(stat(page, "level")).toHaveText("9");
  await expect(action(page, "sound")).toHaveAttribute("aria-pressed", "false");
});

const denyStorage = (page) =>
  page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    }),
  );

/** As another site on the same host might, to the last character of the real quota. */
async function fillStorage(page) {
  await plantStorage(page, { neighbour: "" });
  await page.evaluate(() => {
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage.neighbour += "x".repeat(size);
      } catch {
        // Half as much may fit.
      }
    }
  });
}

for (const [name, obstruct] of [["denied", denyStorage], ["full", fillStorage]]) {
  test(`with storage ${name} the game plays, says so once, and can be exported`, async ({ page }) => {
    await obstruct(page);
    await start(page);
    await button(notice(page, "cannot save"), "Dismiss").click();
    await drop(page, 3);
    await expect(stat(page, "score")).toHaveText("3");
    await expect(notice(page, "cannot save")).toHaveCount(0);
    expect(await exportAll(page)).toContain("section=game");
  });
}
