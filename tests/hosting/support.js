// A folder outside the checkout, programs that end with the test, and the manual's own recipes.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { PACKAGE, ROOT } from "../../scripts/paths.js";
import { startProgram } from "../../scripts/relay.js";
import { expect } from "../browser/support/fixtures.js";
import { expectStatus, press } from "../browser/support/game.js";
import { test as base, openRoom, standings } from "../browser/support/online.js";
import { stackCells } from "../browser/support/screen.js";

export { expect };

export const PROGRAM = join(PACKAGE, "brickfall");
export const VERSION = readFileSync(join(ROOT, "Cargo.toml"), "utf8").match(/^version = "(.*)"$/m)[1];
export const ANY_PORT = ["--listen", "127.0.0.1:0"];
export const ADDRESS = / is at (\S+) /;

export const run = (file, args, options) => execFileSync(file, args, { encoding: "utf8", stdio: "pipe", ...options });

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  folder: async ({}, use) => {
    const folder = realpathSync(mkdtempSync(join(tmpdir(), "brickfall-")));
    await use(folder);
    rmSync(folder, { recursive: true });
  },

  /** Starts a program in that folder, which is also its home, and gives what it printed for each pattern. */
  start: async ({ folder }, use) => {
    const programs = [];
    await use(async (file, args, patterns = [ADDRESS]) => {
      const { program, found } = await startProgram(file, args, patterns, { cwd: folder, env: { HOME: folder, PATH: process.env.PATH } });
      programs.push(program);
      return found;
    });
    await Promise.all(programs.map((program) => program.kill()));
  },
});

/** The block of code in docs/hosting.md that holds this text. */
export function recipe(text) {
  const blocks = [...readFileSync(join(ROOT, "docs/hosting.md"), "utf8").matchAll(/^```\w*\n(.*?)^```/gms)];
  return blocks.map(([, code]) => code).find((code) => code.includes(text));
}

export async function playAPiece(page, url) {
  await page.goto(url);
  await expectStatus(page, "ready");
  await press(page, "Space");
  await expect(page.locator("[data-status=fall] .matrix .live").first()).toBeVisible();
  await press(page, "Space");
  await expect.poll(async () => (await stackCells(page)).length).toBe(4);
}

export async function playAndOpenARoom(page, guest, url) {
  await playAPiece(page, url);
  await guest.goto(await openRoom(page, url));
  await expect(standings(page)).toHaveCount(2);
}
