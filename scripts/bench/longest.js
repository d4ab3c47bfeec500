// How long the page is held at a time by a run near the limit of its inputs.

import { dropFile, openPage, SCRUBBER } from "./game.js";
import { longRun } from "./runs.js";
import { OURS } from "./sites.js";
import { worst } from "./statistics.js";
import { longestTasks, stopwatch } from "./stopwatch.js";
import { ms, printTable, size } from "./table.js";
import { traceMainThread } from "./trace.js";
import { visit } from "./visit.js";

const MINUTES = 3000;
const RIVAL = "[data-status=fall] .rival";

/** @param {import("./visit.js").Browser} browser */
export async function longest(browser) {
  const run = longRun(MINUTES);
  const rows = await visit(browser, OURS, async ({ page, url }) => {
    /** @type {string[][]} */
    const rows = [];
    /**
     * @param {string} name
     * @param {() => Promise<number>} step
     */
    const measure = async (name, step) => {
      let time = NaN;
      const events = await traceMainThread(page, async () => void (time = await step()));
      rows.push([name, ms(time), ms(worst(longestTasks(events)))]);
    };
    /**
     * @param {string} key
     * @param {string} until
     */
    const press = (key, until) => () => stopwatch(page, { from: "keydown", until }, () => page.keyboard.press(key));

    await openPage(page, url);
    await measure("open", () => dropFile(page, run, SCRUBBER));
    await page.keyboard.press("End");
    await measure("take over", press("Enter", ".pause"));
    await page.click("[data-action=quit]");
    await measure("continue", press("Enter", ".pause"));
    await dropFile(page, run, SCRUBBER);
    await page.getByRole("button", { name: "Race" }).focus();
    await measure("race", press("Enter", RIVAL));
    await page.keyboard.press("KeyR");
    await page.locator("[data-status=ready] .page:not(.guarded) [data-result]").waitFor();
    await measure("race again", press("Space", RIVAL));
    return rows;
  });
  printTable([`longest: ${size(run.length)}`, "time", "longest task"], rows);
}
