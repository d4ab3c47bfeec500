// How long the editor takes to find a perfect clear, or its chance.

import assert from "node:assert/strict";
import { OURS } from "./sites.js";
import { median, worst } from "./statistics.js";
import { stopwatch } from "./stopwatch.js";
import { ms, printTable } from "./table.js";
import { visit } from "./visit.js";

const QUEUES = 50;
const CHANCES = 5;
/** The perfect-clear opener, with its I held. */
const OPENER = "v115@9gE8EeF8DeG8CeF8NeAgWUAFLDmClcJSAVDVSAVG88A4nAVB";
const ANSWER = "[data-remark=steps], [data-remark=chance], [data-remark=none]";

/** @typedef {import("./visit.js").Page} Page */

/** @param {import("./visit.js").Browser} browser */
export async function perfect(browser) {
  const searches = await visit(browser, OURS, async ({ page, url }) => {
    await page.goto(`${url}?lang=en#editor`);
    const times = [];
    for (const queue of queues()) {
      await page.locator("[data-tool=pieces]").click();
      await page.getByRole("textbox", { name: "Queue" }).fill(queue);
      await page.getByRole("button", { name: "Done" }).click();
      times.push((await search(page)).time);
    }
    return times;
  });
  const chances = await visit(browser, OURS, async ({ page, url }) => {
    await page.goto(`${url}?lang=en#${OPENER}`);
    const times = [];
    while (times.length < CHANCES) {
      const { time, words } = await search(page);
      assert.match(words, /711 of the 840/);
      times.push(time);
    }
    return times;
  });
  printTable(
    ["perfect clear", "median", "worst", "target"],
    [
      [`an empty field and 11 pieces, ${QUEUES} queues`, ms(median(searches)), ms(worst(searches)), "median < 200 ms"],
      ["the opener's 711/840", ms(median(chances)), ms(worst(chances)), "< 1000 ms"],
    ],
  );
}

/** @param {Page} page */
async function search(page) {
  await page.locator("[data-tool=perfect]").hover();
  await page.mouse.down();
  const time = await stopwatch(page, { from: "click", until: ANSWER }, () => page.mouse.up());
  const words = await page.locator(ANSWER).innerText();
  await page.keyboard.press("Escape");
  return { time, words };
}

/** A bag and four pieces of the next, the same in every run. */
function queues() {
  let seed = 1;
  const below = (/** @type {number} */ count) => (seed = (seed * 48271) % 2147483647) % count;
  const bag = () => {
    const left = [..."IJLOSTZ"];
    return Array.from({ length: 7 }, () => left.splice(below(left.length), 1)).join("");
  };
  return Array.from({ length: QUEUES }, () => (bag() + bag()).slice(0, 11));
}
