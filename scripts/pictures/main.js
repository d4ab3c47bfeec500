// `./x pictures`: draws the icons from icon.svg, and the link preview and the README's pictures from the game.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { chromium } from "@playwright/test";
import sharp from "sharp";
import { CHROMIUM_LAUNCH } from "../browsers.js";
import { ROOT } from "../paths.js";
import { filmMatch, photograph, SCENES } from "./scenes.js";

const PAGE_DARK = "#15171c";
const SHELL_YELLOW = "#f2c230";

/** Systems that cut an icon to their own shape get the shell up to the edges. */
const ICONS = [
  { file: "icon-192.png", size: 192, scale: 1, background: "none" },
  { file: "icon-512.png", size: 512, scale: 1, background: "none" },
  { file: "icon-maskable.png", size: 512, scale: 0.72, background: SHELL_YELLOW },
  { file: "apple-touch-icon.png", size: 180, scale: 0.92, background: SHELL_YELLOW },
];

const icon = readFileSync(join(import.meta.dirname, "icon.svg"), "utf8");
const browser = await chromium.launch(CHROMIUM_LAUNCH);
const page = await browser.newPage();

/**
 * @param {string} file
 * @param {Buffer} picture
 */
function save(file, picture) {
  const path = join(ROOT, file);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, picture);
  console.log(`${file}: ${Math.round(picture.length / 1000)} KB`);
}

/**
 * @param {string} file
 * @param {{width: number, height: number}} size
 * @param {string} html
 * @param {{fewColours?: boolean}} [options]
 */
async function draw(file, size, html, { fewColours = false } = {}) {
  await page.setViewportSize(size);
  await page.setContent(`<!doctype html><style>body { margin: 0 } svg, img { display: block }</style>${html}`);
  const screenshot = await page.screenshot({ omitBackground: true });
  save(file, fewColours ? await sharp(screenshot).png({ palette: true, dither: 0 }).toBuffer() : screenshot);
}

/** @param {Buffer} png */
const addressOf = (png) => `data:image/png;base64,${png.toString("base64")}`;

/** @param {import("./scenes.js").Scene} scene */
const image = async (scene) => `<img src="${addressOf(await photograph(browser, scene))}">`;

for (const { file, size, scale, background } of ICONS) {
  const style = `body { background: ${background} } svg { scale: ${scale} }`;
  await draw(`public/${file}`, { width: size, height: size }, `<style>${style}</style>${icon}`);
}

await draw(
  "public/preview.png",
  { width: 1200, height: 630 },
  `<style>
    body { display: flex; gap: 80px; align-items: center; justify-content: center; height: 100vh;
      background: ${PAGE_DARK}; color: ${SHELL_YELLOW}; font: bold 96px/1.25 sans-serif }
    img { border-radius: 28px }
    p { margin: 28px 0 0; color: #d5d9e0; font: 32px/1.4 sans-serif }
  </style>${await image(SCENES.preview)}
  <div lang="zh">Brickfall<br>俄罗斯方块<p lang="en">A pocket falling-block game<br>that works offline</p></div>`,
  { fewColours: true },
);

save("docs/pictures/match.gif", await filmMatch(browser));

const GAP = 24;
const phones = [SCENES.home, SCENES.handheld, SCENES.colour, SCENES.hint];
const { width, height } = phones[0].viewport;
let screens = "";
for (const scene of phones) screens += await image(scene);
await draw(
  "docs/pictures/phones.png",
  { width: phones.length * (width + GAP) - GAP, height },
  `<style>body { display: flex; gap: ${GAP}px } img { border-radius: 24px }</style>${screens}`,
);

await browser.close();
