// The moments of the running game that `./x pictures` photographs and films.

import { playAtFullSpeed, playWithRealKeys } from "../bench/bot.js";
import { assertPiecesLocked, openPage, startGame } from "../bench/game.js";
import { DIST } from "../paths.js";
import { serve } from "../server.js";
import { film } from "./film.js";

const PHONE = { viewport: { width: 360, height: 740 }, isPhone: true };
const LAPTOP = { viewport: { width: 1100, height: 560 }, isPhone: false };
/** By then a key that was pressed has come back up. */
const SETTLE_MS = 400;

/** @typedef {import("@playwright/test").Browser} Browser */
/** @typedef {import("@playwright/test").Page} Page */

/**
 * @typedef {object} Scene
 * @property {{width: number, height: number}} viewport
 * @property {boolean} isPhone
 * @property {(page: Page, url: string) => Promise<unknown>} stage
 */

/** @satisfies {Record<string, Scene>} */
export const SCENES = {
  home: { ...PHONE, stage: openPage },
  handheld: {
    ...PHONE,
    stage: (page, url) => playIntoGame(page, `${url}?rules=handheld`, { cleared: 24, stacked: 14 }),
  },
  preview: {
    viewport: { width: 340, height: 570 },
    isPhone: true,
    stage: (page, url) => playIntoGame(page, `${url}?rules=handheld`, { cleared: 12, stacked: 14 }),
  },
  hint: {
    ...PHONE,
    async stage(page, url) {
      await playIntoGame(page, `${url}?rules=modern`, { cleared: 60, stacked: 16 });
      await page.keyboard.press("KeyH");
      await page.waitForSelector(".matrix .hint");
    },
  },
  colour: {
    ...PHONE,
    stage: (page, url) => playIntoGame(page, `${url}?rules=colour&mode=zen&lang=zh`, { cleared: 30, stacked: 28 }),
  },
};

/**
 * @param {Browser} browser
 * @param {Scene} scene
 * @returns {Promise<Buffer>} A PNG.
 */
export const photograph = (browser, scene) =>
  onDevice(browser, scene, async (page, url) => {
    await scene.stage(page, url);
    await page.waitForTimeout(SETTLE_MS);
    return page.screenshot({ animations: "disabled" });
  });

/**
 * @param {Browser} browser
 * @returns {Promise<Buffer>} A GIF.
 */
export const filmMatch = (browser) =>
  onDevice(browser, LAPTOP, async (page, url) => {
    await startGame(page, `${url}?rules=modern&mode=versus&rung=6`);
    await playWithRealKeys(page, 9, { keepsWell: true });
    return film(page, () => playWithRealKeys(page, 16));
  });

/**
 * @param {Browser} browser
 * @param {Omit<Scene, "stage">} device
 * @param {(page: Page, url: string) => Promise<Buffer>} take
 */
async function onDevice(browser, { viewport, isPhone }, take) {
  const server = await serve({ "/": DIST });
  const page = await browser.newPage({ viewport, isMobile: isPhone, hasTouch: isPhone, locale: "en", colorScheme: "dark" });
  try {
    // The same pieces every time. A seed in the address would put its mark on the screen.
    await page.addInitScript(() => Object.assign(crypto, { getRandomValues: (/** @type {Uint8Array} */ bytes) => bytes.fill(7) }));
    return await take(page, `${server.origin}/`);
  } finally {
    await page.close();
    await server.close();
  }
}

/**
 * @param {Page} page
 * @param {string} url
 * @param {{cleared: number, stacked: number}} pieces Those played for a score, and then for a stack.
 */
async function playIntoGame(page, url, { cleared, stacked }) {
  await startGame(page, url);
  await playAtFullSpeed(page, cleared);
  await playAtFullSpeed(page, stacked, { keepsWell: true });
  await assertPiecesLocked(page, cleared + stacked);
  for (let row = 0; row < 3; row++) await page.keyboard.press("ArrowDown");
}
