// Makes the LCD's font from the pictures in style/lcd-font.txt.

import svg2ttf from "svg2ttf";

/** In the font's units. */
const DOT = 100;
/** Each stroke is this much wider than its dots, as an LCD's bleed. */
const BLEED = 20;
const ROWS_ABOVE_BASELINE = 7;
/** Of each character's column in the file. */
const COLUMN_WIDTH = 6;
const SPACE_DOTS = 3;

/**
 * @param {string} character
 * @param {string[]} rows From the top, with `#` for a dot.
 */
function glyph(character, rows) {
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/#+/g)].map(({ index, 0: run }) => {
      const width = run.length * DOT + BLEED;
      return `M${index * DOT + BLEED} ${(ROWS_ABOVE_BASELINE - y) * DOT}h${width}v${-DOT}h${-width}z`;
    }),
  );
  const advance = (rows[0].length + 1) * DOT + BLEED;
  return `<glyph unicode="&#${character.codePointAt(0)};" horiz-adv-x="${advance}" d="${runs.join("")}"/>`;
}

/** @param {string} block A line of characters, and their pictures under them. */
function glyphsOf(block) {
  const [characters, ...rows] = block.split("\n");
  return [...characters.matchAll(/\S/g)].map(({ index, 0: character }) =>
    glyph(character, rows.map((row) => row.slice(index, index + COLUMN_WIDTH).trim())),
  );
}

/**
 * @param {string} pictures The text of the file.
 * @returns {Buffer} A TrueType font, the same for the same text.
 */
export function makeFont(pictures) {
  const [, ...blocks] = pictures.replaceAll("\r", "").trim().split("\n\n");
  const glyphs = [glyph(" ", [".".repeat(SPACE_DOTS - 1)]), ...blocks.flatMap(glyphsOf)];
  const face = `<font-face font-family="Dots" units-per-em="${9 * DOT}" ascent="${8 * DOT}" descent="${-DOT}"/>`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg"><font id="Dots">${face}${glyphs.join("")}</font></svg>`;
  return Buffer.from(svg2ttf(svg, { ts: 0, description: "Brickfall's LCD", url: "-" }).buffer);
}
