// Writes an opaque picture as a PNG of 256 colours, which is a fraction of the size of a screenshot.

import { crc32, deflateSync } from "node:zlib";

const COLOURS = 256;
/** Without a gap, the shades of one gradient would fill the palette. */
const LEAST_DISTANCE = 7;
const SIGNATURE = Buffer.from("89504e470d0a1a0a", "hex");
const EIGHT_BIT_PALETTE = Buffer.from([8, 3, 0, 0, 0]);

/** @param {number} colour As 0xRRGGBB. */
const channels = (colour) => [colour >> 16, (colour >> 8) & 255, colour & 255];

/**
 * @param {number[]} a
 * @param {number[]} b
 */
const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);

/** @param {number} value */
const word = (value) => Buffer.from(value.toString(16).padStart(8, "0"), "hex");

/**
 * @param {string} type
 * @param {Buffer} data
 */
function chunk(type, data) {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([word(data.length), body, word(crc32(body))]);
}

/**
 * @param {Buffer} rgba
 * @param {{width: number, height: number}} size
 */
export function palettePng(rgba, { width, height }) {
  const pixels = Array.from({ length: width * height }, (_, index) => rgba.readUIntBE(4 * index, 3));
  /** @type {Map<number, number>} */
  const counts = new Map();
  for (const pixel of pixels) counts.set(pixel, (counts.get(pixel) ?? 0) + 1);

  /** @type {number[][]} */
  const palette = [];
  for (const [colour] of [...counts].sort((a, b) => b[1] - a[1])) {
    const isNew = palette.every((chosen) => distance(chosen, channels(colour)) >= LEAST_DISTANCE);
    if (isNew && palette.length < COLOURS) palette.push(channels(colour));
  }
  /** @param {number} colour */
  const nearest = (colour) => {
    const distances = palette.map((chosen) => distance(chosen, channels(colour)));
    return distances.indexOf(Math.min(...distances));
  };
  const indices = new Map([...counts.keys()].map((colour) => [colour, nearest(colour)]));

  // Each row starts with its filter, and 0 is none.
  const rows = Buffer.alloc((width + 1) * height);
  pixels.forEach((pixel, at) => (rows[at + Math.floor(at / width) + 1] = indices.get(pixel) ?? 0));
  return Buffer.concat([
    SIGNATURE,
    chunk("IHDR", Buffer.concat([word(width), word(height), EIGHT_BIT_PALETTE])),
    chunk("PLTE", Buffer.from(palette.flat())),
    chunk("IDAT", deflateSync(rows, { level: 9 })),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}
