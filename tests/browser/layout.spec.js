// The console fits any screen, with every button in reach.

import { editorScreens } from "./support/editing.js";
import { PHONE, RULE_SETS, expect, test } from "./support/fixtures.js";
import { action, closeDialog, dialog, expectStatus, open, openMenu, press, start } from "./support/game.js";
import { learnScreens } from "./support/learning.js";
import { onlineScreens } from "./support/online.js";
import { readGame } from "./support/screen.js";
import { centreOf } from "./support/touch.js";
import { consoleScreens, dialogPages, everyScreen, holdGameTime } from "./support/tour.js";

const [TALL, SMALL, WIDE] = [[390, 844], [320, 568], [844, 390]];
const TABLET = [820, 1180];
/** What is left of a phone's screen while the browser's bars show. */
const WITH_BARS = [[320, 460], [568, 320], [750, 342], [802, 293]];
/** The last but one is the last at 200% zoom. */
const SCREENS = [TALL, SMALL, WIDE, ...WITH_BARS, TABLET, [1024, 600], [640, 360], [1280, 720]];
const NO_INSETS = { top: 0, right: 0, bottom: 0, left: 0 };

test.use({ ...PHONE, realTime: true });
test.beforeEach(({ page }) => holdGameTime(page));

const resize = (page, [width, height]) => page.setViewportSize({ width, height });
const xOf = async (page, name) => (await centreOf(action(page, name))).x;

/** Describes each control that is too small, off the screen or covered, and each word or picture that is cut off. */
const findFaults = (page, insets = NO_INSETS) =>
  page.evaluate(({ top, right, bottom, left }) => {
    const faults = [];
    const isOnScreen = (box) =>
      box.left >= left - 0.5 && box.top >= top - 0.5 && box.right <= innerWidth - right + 0.5 && box.bottom <= innerHeight - bottom + 0.5;
    if (!isOnScreen(document.querySelector(".matrix").getBoundingClientRect())) faults.push("the field is off the screen");
    const controls = [...document.querySelectorAll("button, select, input")];
    for (const control of controls.filter((one) => one.checkVisibility({ visibilityProperty: true }))) {
      const box = control.getBoundingClientRect();
      const name = control.dataset.action ?? control.ariaLabel ?? (control.labels[0] ?? control).textContent.slice(0, 12);
      const isHit = ([across, down]) =>
        control.contains(document.elementFromPoint(box.x + across * box.width, box.y + down * box.height));
      if (Math.min(box.width, box.height) < 43.9) faults.push(`${name} is ${box.width} × ${box.height}`);
      const takesText = control.matches("select, textarea, [type=text], [type=number]");
      if (takesText && parseFloat(getComputedStyle(control).fontSize) < 16) faults.push(`iOS would zoom in on ${name}`);
      if (!isOnScreen(box)) faults.push(`${name} is off the screen`);
      else if (![[0.5, 0.5], [0.1, 0.5], [0.9, 0.5], [0.5, 0.1], [0.5, 0.9]].every(isHit)) faults.push(`${name} is covered`);
    }

    const isInside = (inner, outer) =>
      inner.left >= outer.left - 1 && inner.top >= outer.top - 2 && inner.right <= outer.right + 1 && inner.bottom <= outer.bottom + 2;
    const screen = document.querySelector(".console");
    const checkFit = (name, parent, box) => {
      if (screen.querySelector(".cover")?.checkVisibility() && parent.closest(".side, .field")) return;
      const ancestors = [];
      for (let around = parent; around !== screen; around = around.parentElement) ancestors.push([around, getComputedStyle(around)]);
      const isHidden = ({ clipPath, opacity, visibility }) => clipPath !== "none" || opacity === "0" || visibility === "hidden";
      // A result's figures scroll, and show that they do.
      if (ancestors.some(([around, style]) => isHidden(style) || style.textOverflow === "ellipsis" || around.matches(".scrolls"))) return;
      // In the wide layout the LCD has no frame.
      const isFramed = ([around, style]) => around.matches(".button") || (around.matches(".lcd") && style.boxShadow !== "none");
      const clips = ([, style]) => style.display !== "contents" && (style.overflowY !== "visible" || style.contain === "strict");
      const hasEdges = (ancestor) => isFramed(ancestor) || clips(ancestor);
      const [cutter] = ancestors.filter(hasEdges).find(([around]) => !isInside(box, around.getBoundingClientRect())) ?? [];
      if (cutter) faults.push(`${name} is cut off by .${cutter.className}`);
      else if (!isOnScreen(box)) faults.push(`${name} is off the screen`);
    };
    const words = document.createTreeWalker(screen, NodeFilter.SHOW_TEXT);
    while (words.nextNode()) {
      const [{ data, parentElement }, range] = [words.currentNode, new Range()];
      range.selectNode(words.currentNode);
      const isShown = data.trim() && parentElement.checkVisibility() && !parentElement.closest("select, .brand");
      if (isShown) checkFit(`"${data}"`, parentElement, range.getBoundingClientRect());
    }
    for (const picture of [...screen.querySelectorAll(".mini, .digits")].filter((one) => one.checkVisibility())) {
      const name = `a picture in .${picture.parentElement.closest("figure, dl > div").className}`;
      checkFit(name, picture.parentElement, picture.getBoundingClientRect());
    }
    return faults;
  }, insets);

for (const [size, share] of [[TALL, 0.33], [SMALL, 0.25], [WIDE, 0.17]]) {
  test(`Handheld's field takes ${share * 100}% of ${size.join(" × ")}`, async ({ page }) => {
    await resize(page, size);
    await start(page);
    const { width, height } = await page.locator(".matrix").boundingBox();
    expect((width * height) / (size[0] * size[1])).toBeGreaterThanOrEqual(share);
  });
}

for (const rules of RULE_SETS) {
  for (const lang of ["en", "zh"]) {
    test(`${rules} in ${lang}: every button is 44 px, and nothing is covered or cut off, at every size`, async ({ page }) => {
      test.slow();
      const faults = [];
      for await (const screen of everyScreen(page, rules, lang)) {
        for (const size of SCREENS) {
          await resize(page, size);
          faults.push(...(await findFaults(page)).map((fault) => `${screen} at ${size.join(" × ")}: ${fault}`));
        }
      }
      expect(faults).toEqual([]);
    });
  }
}

for (const [rules, lang] of [["handheld", "en"], ["modern", "zh"]]) {
  test(`Learn under ${rules} in ${lang} fits`, async ({ page }) => {
    const faults = [];
    for await (const screen of learnScreens(page, rules, lang)) {
      for (const size of [TALL, SMALL, ...WITH_BARS, TABLET, [1024, 600]]) {
        await resize(page, size);
        faults.push(...(await findFaults(page)).map((fault) => `${screen} at ${size.join(" × ")}: ${fault}`));
      }
    }
    expect(faults).toEqual([]);
  });
}

for (const [rules, lang] of [["handheld", "en"], ["colour", "zh"]]) {
  test(`online play fits too, under ${rules} in ${lang}`, async ({ browser }) => {
    test.slow();
    for await (const [screen, page] of onlineScreens(browser, rules, lang)) {
      for (const size of [TALL, SMALL, ...WITH_BARS, [1280, 720]]) {
        await resize(page, size);
        expect.soft(await findFaults(page), `${screen} at ${size.join(" × ")}`).toEqual([]);
      }
    }
  });
}

test("the editor fits", async ({ page }) => {
  const faults = [];
  for await (const screen of editorScreens(page, "en")) {
    for (const size of [TALL, [360, 640], ...WITH_BARS, TABLET, [1024, 600]]) {
      await resize(page, size);
      faults.push(...(await findFaults(page)).map((fault) => `${screen} at ${size.join(" × ")}: ${fault}`));
    }
  }
  expect(faults).toEqual([]);
});

for (const [size, insets] of [[TALL, { top: 47, bottom: 34 }], [WIDE, { left: 47, right: 47, bottom: 21 }]]) {
  test(`at ${size.join(" × ")} everything keeps clear of the notch and the home bar`, async ({ page, context }) => {
    await resize(page, size);
    await (await context.newCDPSession(page)).send("Emulation.setSafeAreaInsetsOverride", { insets });
    for await (const screen of consoleScreens(page, "modern")) {
      expect.soft(await findFaults(page, { ...NO_INSETS, ...insets }), screen).toEqual([]);
    }
  });
}

test("turning the phone keeps the game, and puts buttons on both sides", async ({ page }) => {
  await start(page);
  await press(page, "ArrowLeft", "Space");
  const game = await readGame(page);
  await resize(page, WIDE);
  await expectStatus(page, "fall");
  expect(await readGame(page)).toEqual(game);
  const field = await page.locator(".matrix").boundingBox();
  for (const name of ["left", "right", "down"]) expect(await xOf(page, name)).toBeLessThan(field.x);
  for (const name of ["rotate", "drop"]) expect(await xOf(page, name)).toBeGreaterThan(field.x + field.width);
});

test("the left-handed layout swaps the thumbs, and Left stays left of Right", async ({ page }) => {
  await open(page, "?rules=modern");
  expect(await xOf(page, "right")).toBeLessThan(await xOf(page, "drop"));
  await openMenu(page);
  await page.getByLabel("Left-handed").check();
  await closeDialog(page);
  for (const size of SCREENS) {
    await resize(page, size);
    expect(await xOf(page, "drop")).toBeLessThan(await xOf(page, "left"));
    expect(await xOf(page, "left")).toBeLessThan(await xOf(page, "right"));
    expect(await findFaults(page)).toEqual([]);
  }
});

for (const lang of ["en", "zh"]) {
  test(`no page of the dialog overflows 320 px in ${lang}`, async ({ page }) => {
    test.slow();
    await resize(page, SMALL);
    for await (const title of dialogPages(page, lang)) {
      const overflow = await dialog(page).evaluate((sheet) =>
        Math.max(sheet.scrollWidth - sheet.clientWidth, sheet.getBoundingClientRect().right - innerWidth),
      );
      expect.soft(overflow, title).toBeLessThanOrEqual(0);
      const sizes = await dialog(page).locator("select, textarea, [type=text], [type=number]").evaluateAll((all) => all.map((one) => getComputedStyle(one).fontSize));
      expect.soft(sizes.filter((size) => parseFloat(size) < 16), `iOS would zoom in on ${title}`).toEqual([]);
    }
  });
}
