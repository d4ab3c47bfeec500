// Every layout fits any screen, with every button in reach.

import { analysisScreens } from "./support/analysis.js";
import { editorScreens } from "./support/editing.js";
import { NO_INSETS, findFaults } from "./support/faults.js";
import { PHONE, RULE_SETS, expect, test } from "./support/fixtures.js";
import { action, button, dialog, open, openMenu, press, start } from "./support/game.js";
import { learnScreens } from "./support/learning.js";
import { onlineScreens } from "./support/online.js";
import { readGame } from "./support/screen.js";
import { plantSettings } from "./support/storage.js";
import { centreOf } from "./support/touch.js";
import { trainingPages, trainingScreens } from "./support/training.js";
import { consoleScreens, dialogPages, everyScreen, holdGameTime } from "./support/tour.js";

const [TALL, SMALL, WIDE] = [[390, 844], [320, 568], [844, 390]];
const TABLET = [820, 1180];
/** What is left of a phone's screen while the browser's bars show. */
const WITH_BARS = [[320, 460], [568, 320], [750, 342], [802, 293]];
/** The last but one is the last at 200% zoom. */
const SCREENS = [TALL, SMALL, [390, 664], [1366, 657], WIDE, ...WITH_BARS, TABLET, [1024, 600], [640, 360], [1280, 720]];

test.use({ ...PHONE, realTime: true });
test.beforeEach(({ page }) => holdGameTime(page));

const resize = (page, [width, height]) => page.setViewportSize({ width, height });
const xOf = async (page, name) => (await centreOf(action(page, name))).x;

/** The faults of each screen of a tour, at each size. */
async function faultsOnTour(page, tour, sizes) {
  const faults = [];
  for await (const screen of tour) {
    for (const size of sizes) {
      await resize(page, size);
      faults.push(...(await findFaults(page)).map((fault) => `${screen} at ${size.join(" × ")}: ${fault}`));
    }
  }
  return faults;
}

for (const [size, share] of [[TALL, 0.33], [SMALL, 0.25], [WIDE, 0.17]]) {
  test(`Handheld's field takes ${share * 100}% of ${size.join(" × ")}`, async ({ page }) => {
    await resize(page, size);
    await start(page);
    const { width, height } = await page.locator(".matrix").boundingBox();
    expect((width * height) / (size[0] * size[1])).toBeGreaterThanOrEqual(share);
  });
}

for (const [touch, share] of [["both", 0.42], ["buttons", 0.42], ["gestures", 0.6]]) {
  test(`with ${touch}, Modern's field takes ${share * 100}% of 390 × 664, between Hold and Next`, async ({ page }) => {
    await resize(page, [390, 664]);
    await open(page, `?rules=modern&touch=${touch}`);
    await action(page, "drop").tap();
    const [field, hold, next] = await Promise.all([".matrix", ".hold .mini", ".next .mini"].map((it) => page.locator(it).boundingBox()));
    expect((field.width * field.height) / (390 * 664)).toBeGreaterThanOrEqual(share);
    expect(hold.x + hold.width).toBeLessThan(field.x);
    expect(next.x).toBeGreaterThan(field.x + field.width);
    await expect(action(page, "left")).toHaveCount(touch === "gestures" ? 0 : 1);
  });
}

for (const rules of ["handheld", "modern"]) {
  for (const touch of ["both", "gestures"]) {
    test(`${rules} with ${touch}: a notice and the first tips keep off the field`, async ({ page }) => {
      await open(page, `?rules=${rules}&touch=${touch}&mode=sprint&level=99`);
      await action(page, "drop").tap();
      await expect(page.locator(".notice, .tips, .countdown")).toHaveCount(3);
      for (const size of SCREENS) {
        await resize(page, size);
        expect.soft(await findFaults(page), size.join(" × ")).toEqual([]);
      }
    });
  }
}

test("the name is whole on the first screen, and Play needs no scrolling, at every size", async ({ page }) => {
  await open(page);
  for (const size of SCREENS) {
    await resize(page, size);
    await expect(page.locator("h1")).toBeInViewport({ ratio: 1 });
    await expect(action(page, "drop")).toBeInViewport({ ratio: 1 });
  }
});

test("the screen for arranging the buttons fits, with each preset", async ({ page }) => {
  for (const preset of ["Reset", "Cross", "One hand"]) {
    for (const size of [TALL, SMALL, WIDE, ...WITH_BARS, [1366, 657]]) {
      await resize(page, size);
      await open(page, "#arrange");
      await button(page, preset).tap();
      expect.soft(await findFaults(page), `${preset} at ${size.join(" × ")}`).toEqual([]);
      await button(page, "Try").tap();
      expect.soft(await findFaults(page), `trying ${preset} at ${size.join(" × ")}`).toEqual([]);
      await button(page, "Back").click();
    }
  }
});

for (const rules of RULE_SETS) {
  for (const lang of ["en", "zh"]) {
    test(`${rules} in ${lang}: every button is 44 px, and nothing is covered or cut off, at every size`, async ({ page }) => {
      test.slow();
      expect(await faultsOnTour(page, everyScreen(page, rules, lang), SCREENS)).toEqual([]);
    });
  }
}

test("Classic and its figures fit at every size", async ({ page }) => {
  test.slow();
  await plantSettings(page, { "das-meter": 1 });
  expect(await faultsOnTour(page, consoleScreens(page, "classic"), SCREENS)).toEqual([]);
});

for (const [rules, lang] of [["handheld", "en"], ["modern", "zh"]]) {
  test(`Learn under ${rules} in ${lang} fits`, async ({ page }) => {
    const sizes = [TALL, SMALL, ...WITH_BARS, TABLET, [1024, 600]];
    expect(await faultsOnTour(page, learnScreens(page, rules, lang), sizes)).toEqual([]);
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

for (const [rules, lang] of [["modern", "en"], ["colour", "zh"]]) {
  test(`the analysis of ${rules} in ${lang} fits`, async ({ page }) => {
    const sizes = [TALL, SMALL, ...WITH_BARS, TABLET, [1024, 600], [1280, 720]];
    expect(await faultsOnTour(page, analysisScreens(page, rules, lang), sizes)).toEqual([]);
  });
}

for (const lang of ["en", "zh"]) {
  test(`training in ${lang} fits`, async ({ page }) => {
    const sizes = [TALL, SMALL, ...WITH_BARS, TABLET, [1024, 600]];
    for (const screens of [trainingScreens, trainingPages]) {
      expect.soft(await faultsOnTour(page, screens(page, lang), sizes)).toEqual([]);
    }
  });
}

test("Dig with every live figure fits", async ({ page }) => {
  await plantSettings(page, { "show-keys": 1, "show-finesse": 1, "figures-on-phone": 1 });
  await open(page, "?rules=modern&mode=dig&goal=100");
  await action(page, "drop").tap();
  await expect(page.locator(".live-figures")).toBeVisible();
  for (const size of SCREENS) {
    await resize(page, size);
    expect.soft(await findFaults(page), size.join(" × ")).toEqual([]);
  }
});

test("the editor fits", async ({ page }) => {
  const sizes = [TALL, [360, 640], ...WITH_BARS, TABLET, [1024, 600]];
  expect(await faultsOnTour(page, editorScreens(page, "en"), sizes)).toEqual([]);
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

for (const rules of ["handheld", "modern"]) {
  test(`${rules} on its side keeps the game, and has buttons on both sides`, async ({ page }) => {
    await start(page, `?rules=${rules}`);
    await press(page, "ArrowLeft", "Space");
    const game = await readGame(page);
    await resize(page, WIDE);
    expect(await readGame(page)).toEqual(game);
    const field = await page.locator(".matrix").boundingBox();
    for (const name of ["left", "right", "down"]) expect(await xOf(page, name)).toBeLessThan(field.x);
    for (const name of ["rotate", "drop"]) expect(await xOf(page, name)).toBeGreaterThan(field.x + field.width);
  });
}

for (const rules of ["handheld", "modern"]) {
  test(`${rules}: the left-handed layout swaps the thumbs, and Left stays left of Right`, async ({ page }) => {
    await open(page, `?rules=${rules}`);
    await openMenu(page);
    await page.getByLabel("Left-handed").check();
    await button(dialog(page), "Close").tap();
    await action(page, "drop").tap();
    for (const size of SCREENS) {
      await resize(page, size);
      expect(await xOf(page, "drop")).toBeLessThan(await xOf(page, "left"));
      expect(await xOf(page, "left")).toBeLessThan(await xOf(page, "right"));
      expect(await findFaults(page)).toEqual([]);
    }
  });
}

for (const lang of ["en", "zh"]) {
  test(`no page of the dialog overflows 320 px in ${lang}`, async ({ page }) => {
    test.slow();
    await resize(page, SMALL);
    for await (const title of dialogPages(page, lang)) {
      const overflow = await dialog(page).evaluate((sheet) =>
        Math.max(sheet.scrollWidth - sheet.clientWidth, sheet.getBoundingClientRect().right - innerWidth),
      );
      expect.soft(overflow, title).toBeLessThanOrEqual(0);
      expect.soft(await findFaults(page), title).toEqual([]);
    }
  });
}
