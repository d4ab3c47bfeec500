// The script that runs the coach in a worker: its queue, and how it fails.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { serve } from "../../scripts/server.js";
import { deriveSite } from "./support/releases.js";

/** Asks at once, and resolves to what comes back: the first byte of each answer, or "error". */
function ask(page, questions) {
  return page.evaluate(
    (bytes) =>
      new Promise((resolve) => {
        const worker = new Worker(document.querySelector("meta[name=coach]").content, { type: "module" });
        const heard = [];
        const hear = (what) => heard.push(what) >= bytes.length && resolve(heard);
        worker.onmessage = ({ data }) => hear(data[0]);
        worker.onerror = () => hear("error");
        for (const byte of bytes) worker.postMessage(Uint8Array.of(byte));
      }),
    questions,
  );
}

/** Opens a site whose coach is slow to load, doubles a byte, and panics on a zero. */
async function openWithDoublingCoach(page, info) {
  const glue = `export default () => fetch("coach_worker_bg.wasm").then(() => new Promise((r) => setTimeout(r, 300)));
    export function answer([byte]) { if (!byte) throw new Error("panic"); return Uint8Array.of(2 * byte); }`;
  const site = deriveSite(info.outputPath("site"), (input) => writeFileSync(join(input, "web/wasm/coach_worker.js"), glue));
  const server = await serve({ "/": site });
  await page.goto(server.origin);
  return server;
}

test("answers in order the questions that came before it had loaded", async ({ page }, info) => {
  const server = await openWithDoublingCoach(page, info);
  expect(await ask(page, [3, 1, 2])).toEqual([6, 2, 4]);
  await server.close();
});

test("fires `error` on a panic, and answers no more", async ({ page }, info) => {
  const server = await openWithDoublingCoach(page, info);
  expect((await ask(page, [3, 0, 2])).sort()).toEqual([6, "error", "error"]);
  await server.close();
});

test("fires `error` when its module cannot be fetched", async ({ page, context }) => {
  await context.route("**/coach-*.wasm", (route) => route.abort());
  await page.goto("./");
  expect(await ask(page, [])).toEqual(["error"]);
});
