// The golden runs, which tests/golden/README.md describes.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";

const FOLDER = join(import.meta.dirname, "../../golden");
const read = (file) => readFileSync(join(FOLDER, file), "utf8");

export const GOLDEN_NAMES = readdirSync(FOLDER)
  .filter((file) => file.endsWith(".txt"))
  .map((file) => file.replace(".txt", ""));

/** The run's file, its text, and its end in the shape of `readGame`. */
export function golden(name) {
  const { field, score, lines, level } = JSON.parse(read(`${name}.json`));
  return { path: join(FOLDER, `${name}.txt`), text: read(`${name}.txt`).trim(), end: { field, score, lines, level } };
}
