// A game that cannot go on says so, and leaves the save alone. site.spec.js has those that cannot start.

import { expect, test } from "./support/fixtures.js";
import { drop, notice, press, reload, setHidden, start } from "./support/game.js";
import { readGame } from "./support/screen.js";
import { readStorage } from "./support/storage.js";

test("a panic shows a message, and a reload goes on from the save", async ({ page, pageErrors }) => {
  await start(page);
  await drop(page, 2);
  await press(page, "p");
  const [game, saved] = [await readGame(page), await readStorage(page)];
  // Leptos unwraps the result of making an element, and the help needs new ones.
  await page.evaluate(() => {
    document.createElement = Node.prototype.cloneNode = () => {
      throw new Error("No more elements");
    };
  });
  await press(page, "?");
  await expect(notice(page, "The game has stopped")).toBeVisible();

  await press(page, "Escape", "p");
  await drop(page);
  await setHidden(page, true);
  expect(await readStorage(page)).toEqual(saved);
  await reload(page);
  expect(await readGame(page)).toEqual(game);
  expect(pageErrors.splice(0)).not.toEqual([]);
});

test("another script's error does not stop the game", async ({ page, pageErrors }) => {
  await start(page);
  await page.evaluate(() => reportError(new Error("From an extension")));
  await drop(page);
  expect((await readGame(page)).score).toBe(1);
  await expect(notice(page, "The game has stopped")).toHaveCount(0);
  expect(pageErrors.splice(0)).toEqual(["From an extension"]);
});
