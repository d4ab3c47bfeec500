// Visible focus, reduced motion, and sight without colour.

import { RULE_SETS, expect, test } from "./support/fixtures.js";
import { dialog, drop, open, openMenu, press, start, startZen } from "./support/game.js";

const CONTROLS = ":is(button, select, input, [tabindex='0']):not([inert] *):visible";

/** Tabs twice round `scope`, and gives the controls on which no focus ring ever showed. */
async function controlsWithoutRing(page, scope) {
  const controls = scope.locator(CONTROLS);
  const unseen = await page.evaluateHandle((all) => new Set(all), await controls.elementHandles());
  for (let left = 2 * (await controls.count()); left > 0; left--) {
    await press(page, "Tab");
    await unseen.evaluate((set) => {
      // The field's ring goes round its frame.
      const ringed = document.activeElement.matches(".matrix") ? document.querySelector(".overlay") : document.activeElement;
      const { outlineStyle, outlineWidth } = getComputedStyle(ringed);
      if (outlineStyle !== "none" && parseFloat(outlineWidth) >= 2) set.delete(document.activeElement);
    });
  }
  return unseen.evaluate((set) => [...set].map((control) => control.outerHTML));
}

test("Tab reaches every control of the console and the settings, and shows where it is", async ({ page }) => {
  for (const rules of ["handheld", "modern"]) {
    await open(page, `?rules=${rules}`);
    expect(await controlsWithoutRing(page, page)).toEqual([]);
  }
  await openMenu(page);
  await expect(page.getByLabel("Language")).toBeVisible();
  expect(await controlsWithoutRing(page, dialog(page))).toEqual([]);
});

for (const [reducedMotion, moves] of [["no-preference", true], ["reduce", false]]) {
  test(`with motion set to ${reducedMotion}, the mascot and the jolt ${moves ? "run" : "keep still"}`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion });
    await open(page);
    expect(await page.evaluate(() => document.getAnimations().length > 0)).toBe(moves);
    await start(page);
    await expect(page.locator(".callouts")).toBeAttached();
    await press(page, "Space");
    const animation = await page.locator(".lcd").evaluate((lcd) => getComputedStyle(lcd).animationName);
    expect(animation !== "none").toBe(moves);
  });
}

const KINDS = { empty: ":not(.c, .ghost, .hint)", stack: ".c:not(.live, .red)", piece: ".live", hint: ".hint", ghost: ".ghost:not(.hint)" };

/** The brightness, 0 to 255, of each pixel of one cell as the screen shows it. */
async function greysOf(page, selector) {
  const picture = await page.locator(`.matrix > * > ${selector}`).last().screenshot();
  return page.evaluate(async (bytes) => {
    const size = 24;
    const canvas = new OffscreenCanvas(size, size).getContext("2d");
    canvas.filter = "grayscale(1)";
    canvas.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0, size, size);
    return [...canvas.getImageData(0, 0, size, size).data.filter((_, index) => index % 4 === 0)];
  }, [...picture]);
}

/** The share of pixels that differ plainly. */
const difference = (one, other) => one.filter((grey, index) => Math.abs(grey - other[index]) > 40).length / one.length;

for (const rules of RULE_SETS) {
  test(`${rules}: stack, piece, ghost and hint stay distinct in greyscale and in forced colours`, async ({ page }) => {
    await startZen(page, rules);
    await drop(page);
    await press(page, "ArrowDown", "h");
    await expect(page.locator(".matrix .hint")).toHaveCount(4);
    const kinds = Object.entries(KINDS).filter(([kind]) => kind !== "ghost" || rules === "modern");
    for (const forcedColors of ["none", "active"]) {
      await page.emulateMedia({ forcedColors });
      const seen = [];
      for (const [kind, selector] of kinds) {
        const greys = await greysOf(page, selector);
        for (const other of seen) {
          const pair = `${kind} and ${other.kind}, forced colours: ${forcedColors}`;
          expect.soft(difference(greys, other.greys), pair).toBeGreaterThan(0.1);
        }
        seen.push({ kind, greys });
      }
    }
  });
}
