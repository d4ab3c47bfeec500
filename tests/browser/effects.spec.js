// What plays over the field.

import { clearALine } from "./support/bot.js";
import { expect, test } from "./support/fixtures.js";
import { awaitEffects, awaitNextPiece, button, drop, giveUp, open, press, startZen, topOut } from "./support/game.js";
import { golden } from "./support/golden.js";
import { plantSettings } from "./support/storage.js";

async function startWithEffects(page, rules = "modern") {
  await startZen(page, rules);
  await expect(page.locator(".callouts")).toBeAttached();
}

/** What the running animations change, without repeats. */
const animated = (page) =>
  page.evaluate(() => {
    const frames = document.getAnimations().flatMap((animation) => animation.effect.getKeyframes());
    const names = frames.flatMap(Object.keys).filter((name) => !/^(offset|computedOffset|easing|composite)$/.test(name));
    return [...new Set(names)].sort();
  });

/** Keeps each animation at its start, so that a slow machine sees it too. */
async function holdAnimations(page) {
  await (await page.context().newCDPSession(page)).send("Animation.setPlaybackRate", { playbackRate: 0 });
}

test("a Drop leaves a trail above the piece, and the piece glints where it lies", async ({ page }) => {
  await startWithEffects(page);
  await press(page, "Space");
  await awaitEffects(page);
  const boxes = (selector) => page.locator(selector).evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
  await expect(page.locator(".glint b")).toHaveCount(4);
  await expect(async () => {
    const [glints, stack, [trail]] = await Promise.all([".glint b", ".matrix .c:not(.live)", ".trail"].map(boxes));
    for (const cell of stack) expect(glints.some(({ x, y }) => Math.hypot(x - cell.x, y - cell.y) < 3)).toBe(true);
    expect(Math.abs(trail.bottom - Math.min(...stack.map(({ top }) => top)))).toBeLessThan(3);
  }).toPass();
});

test("a clear bursts and its points rise, by transform and opacity alone, and no effect takes a touch", async ({ page }) => {
  await holdAnimations(page);
  await startWithEffects(page);
  await clearALine(page, () => awaitNextPiece(page));
  await expect(page.locator(".burst")).toHaveCount(1);
  await expect(page.locator(".points")).toHaveText("+100");
  expect(await animated(page)).toEqual(["opacity", "transform"]);
  await expect(page.locator(".burst")).toHaveCSS("pointer-events", "none");
});

test("a T-spin, a combo and a level are each called out in a colour of their own", async ({ page }) => {
  await open(page, `#${golden("modern-1-marathon").text}`);
  await expect(page.locator(".callouts")).toBeAttached();
  const colours = new Map();
  for (let step = 0; step < 100 && !colours.has("level-up"); step++) {
    await page.clock.runFor(200);
    const lines = await page.locator(".callout p:not(.points)").evaluateAll((all) => all.map((one) => [one.className, getComputedStyle(one).color]));
    for (const [kind, colour] of lines) colours.set(kind, colour);
  }
  expect([...colours.keys()]).toEqual(expect.arrayContaining(["spin", "combo", "level-up"]));
  expect(new Set(colours.values()).size).toBe(colours.size);
});

for (const rules of ["handheld", "modern"]) {
  test(`${rules} warns near the top, and a pause stills the warning`, async ({ page }) => {
    await startWithEffects(page, rules);
    await drop(page, 3);
    await expect(page.locator(".warning")).toHaveCount(0);
    for (let piece = 0; piece < 12 && !(await page.locator(".warning").count()); piece++) await drop(page);
    await expect(page.locator(".warning")).toBeVisible();
    await press(page, "p");
    await expect(page.locator(".warning")).toHaveCount(0);
  });
}

test("Handheld has no trail or glint", async ({ page }) => {
  await startWithEffects(page, "handheld");
  await drop(page);
  await expect(page.locator(".trail, .glint")).toHaveCount(0);
});

const QUIET = {
  "the setting": (page) => plantSettings(page, { effects: 0 }),
  "reduced motion": (page) => page.emulateMedia({ reducedMotion: "reduce" }),
};
/** A first top-out is no record, so this leaves a low score to beat. */
async function openWithLowBest(page) {
  await open(page, "?rules=modern");
  await press(page, "Space", "Space");
  await giveUp(page);
}

for (const [name, quieten] of [["nothing", () => {}], ...Object.entries(QUIET)]) {
  const isShown = !(name in QUIET);
  test(`with ${name} in the way, trails and a record's confetti are ${isShown ? "shown" : "not shown"}`, async ({ page }) => {
    await quieten(page);
    await openWithLowBest(page);
    await press(page, "Space");
    await expect(page.locator(".callouts")).toBeAttached();
    await press(page, "Space");
    await awaitEffects(page);
    await expect(page.locator(".trail")).toBeVisible({ visible: isShown });
    await topOut(page);
    await expect(page.getByText("New record!")).toBeVisible();
    await expect(page.locator(".outcome .confetti")).toBeVisible({ visible: isShown });
  });
}

test("a record is celebrated once, and not again after its replay", async ({ page }) => {
  await openWithLowBest(page);
  await press(page, "Space");
  await topOut(page);
  await expect(page.locator(".outcome .confetti")).toBeVisible();
  await button(page, "Watch").click();
  await expect(page.locator(".scrubber")).toBeVisible();
  await press(page, "Escape");
  await expect(page.getByText("New record!")).toBeVisible();
  await expect(page.locator(".confetti")).toHaveCount(0);
});

test("the field's focus ring lies outside a piece that has just spawned", async ({ page }) => {
  await open(page, "?rules=modern&mode=zen&seed=2");
  await press(page, "Space");
  await expect(page.locator(".matrix")).toBeFocused();
  await expect(page.locator(".matrix")).toHaveCSS("outline-style", "none");
  await expect(page.locator(".overlay")).toHaveCSS("outline-style", "solid");
  const [ring, brim] = await Promise.all([".overlay", ".brim"].map((it) => page.locator(it).boundingBox()));
  expect(ring.y).toBeLessThanOrEqual(brim.y);
});
