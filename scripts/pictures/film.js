// Films the page as it plays, in real time.

import sharp from "sharp";

/** Frames closer together than this are left out. */
const LEAST_MS = 50;
const LAST_FRAME_MS = 1200;

/**
 * @param {import("@playwright/test").Page} page
 * @param {() => Promise<unknown>} play
 * @returns {Promise<Buffer>} A GIF that loops.
 */
export async function film(page, play) {
  const devtools = await page.context().newCDPSession(page);
  /** @type {{png: Buffer, at: number}[]} */
  const frames = [];
  devtools.on("Page.screencastFrame", ({ data, metadata, sessionId }) => {
    const at = 1000 * (metadata.timestamp ?? 0);
    if (at - (frames.at(-1)?.at ?? -Infinity) >= LEAST_MS) frames.push({ png: Buffer.from(data, "base64"), at });
    // The last frame may come after the page has gone.
    devtools.send("Page.screencastFrameAck", { sessionId }).catch(() => {});
  });
  await devtools.send("Page.startScreencast", { format: "png" });
  await play();
  await devtools.send("Page.stopScreencast");

  const delay = frames.map(({ at }, index) => Math.round((frames[index + 1]?.at ?? at + LAST_FRAME_MS) - at));
  return sharp(frames.map(({ png }) => png), { join: { animated: true } })
    .gif({ delay, dither: 0, interFrameMaxError: 8, interPaletteMaxError: 32 })
    .toBuffer();
}
