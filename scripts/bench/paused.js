// What runs while the game is paused. A falling piece shows that the trace would have seen it.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { startGame } from "./game.js";
import { OURS } from "./sites.js";
import { printTable } from "./table.js";
import { named, traceMainThread } from "./trace.js";
import { visit } from "./visit.js";

const SETTLE_MS = 500;
const WATCH_MS = 3000;
const ACTIVITIES = [
  { name: "timers", event: "TimerFire", target: "0" },
  { name: "frame callbacks", event: "FireAnimationFrame", target: "0" },
  { name: "layouts", event: "Layout", target: "0" },
  { name: "style updates", event: "UpdateLayoutTree", target: "" },
  { name: "paints", event: "Paint", target: "" },
];

/** @param {import("./visit.js").Browser} browser */
export async function paused(browser) {
  const traces = await visit(browser, OURS, async ({ page, url }) => {
    await startGame(page, url);
    const falling = await traceMainThread(page, () => sleep(WATCH_MS));
    assert(named(falling, "TimerFire").length > 0, "the trace shows no timer of a falling piece");
    await page.keyboard.press("KeyP");
    await sleep(SETTLE_MS);
    const resting = await traceMainThread(page, () => sleep(WATCH_MS));
    assert.equal(await page.locator("[data-status]").getAttribute("data-status"), "paused");
    return [falling, resting];
  });
  printTable(
    [`in ${WATCH_MS / 1000} s with no key`, "falling", "paused", "target"],
    ACTIVITIES.map(({ name, event, target }) => [name, ...traces.map((it) => String(named(it, event).length)), target]),
  );
}
