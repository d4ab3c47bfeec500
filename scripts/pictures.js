// `./x pictures`: draws the icons and the link preview in public/ from icon.svg.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { CHROMIUM_LAUNCH } from "./browsers.js";
import { ROOT } from "./paths.js";

const SHELL_YELLOW = "#f2c230";

/** Systems that cut an icon to their own shape get the shell up to the edges. */
const ICONS = [
  { file: "icon-192.png", size: 192, scale: 1, background: "none" },
  { file: "icon-512.png", size: 512, scale: 1, background: "none" },
  { file: "icon-maskable.png", size: 512, scale: 0.72, background: SHELL_YELLOW },
  { file: "apple-touch-icon.png", size: 180, scale: 0.92, background: SHELL_YELLOW },
];

const icon = readFileSync(join(ROOT, "scripts/icon.svg"), "utf8");
const browser = await chromium.launch(CHROMIUM_LAUNCH);
const page = await browser.newPage();

/**
 * @param {string} file
 * @param {{width: number, height: number}} size
 * @param {string} html
 */
async function draw(file, size, html) {
  await page.setViewportSize(size);
  await page.setContent(`<!doctype html><style>body { margin: 0 } svg { display: block }</style>${html}`);
  await page.screenshot({ path: join(ROOT, "public", file), omitBackground: true });
  console.log(`public/${file}`);
}

for (const { file, size, scale, background } of ICONS) {
  const style = `body { background: ${background} } svg { scale: ${scale} }`;
  await draw(file, { width: size, height: size }, `<style>${style}</style>${icon}`);
}

await draw(
  "preview.png",
  { width: 1200, height: 630 },
  `<style>
    body { display: flex; gap: 70px; align-items: center; justify-content: center; height: 100vh;
      background: #15171c; color: ${SHELL_YELLOW}; font: bold 96px/1.3 sans-serif }
    svg { width: 400px }
  </style>${icon}<div lang="zh">Brickfall<br>俄罗斯方块</div>`,
);

await browser.close();
