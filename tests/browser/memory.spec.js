// A screen that has closed leaves nothing behind.

import { memoryInUse, watchMemory } from "../../scripts/bench/memory.js";
import { expect, test } from "./support/fixtures.js";
import { open } from "./support/game.js";

test.use({ realTime: true });

/** Runs in the page: opens the menu, Help, Learn and the editor in turn, and closes each. */
async function openScreens(times) {
  const until = async (selector) => {
    while (!document.querySelector(selector)) await new Promise((next) => setTimeout(next));
    return document.querySelector(selector);
  };
  const key = (code) => ["keydown", "keyup"].forEach((type) => document.body.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true })));
  const dialog = async (action, content) => {
    document.querySelector(`[data-action=${action}]`).click();
    await until(`dialog[open] ${content}`);
    document.querySelector("dialog .close").click();
  };
  const screen = async (fragment, content) => {
    history.replaceState(history.state, "", fragment);
    dispatchEvent(new PopStateEvent("popstate"));
    await until(content);
    key("Escape");
  };
  const visits = [
    () => dialog("menu", "select"),
    () => dialog("help", ".keys"),
    () => screen("#learn", ".hub"),
    () => screen("#editor", "[data-status=edit]"),
  ];
  for (let opened = 0; opened < times; opened++) {
    await visits[opened % visits.length]();
    await until("main:not(:has(dialog[open])) .rule-sets");
    await new Promise((next) => setTimeout(next));
  }
}

test("a thousand openings leave the WebAssembly heap as it was", async ({ page, context }) => {
  test.slow();
  await watchMemory(page);
  await open(page);
  const devtools = await context.newCDPSession(page);
  await page.evaluate(openScreens, 100);
  const before = await memoryInUse(devtools);
  await page.evaluate(openScreens, 1000);
  const after = await memoryInUse(devtools);
  // The heap grows in pages of 64 KB. One more may be for what the collector has yet to hand back.
  expect(after.wasm - before.wasm).toBeLessThanOrEqual(65_536);
});
