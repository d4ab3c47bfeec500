// The `fumen` and `perfect` examples against other people's data, which the project may not hold.
// OUTSIDE_DATA names its folder. Run by `node --test`, after `cargo test` has built the examples.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { runExample } from "./examples.js";

const folder = process.env.OUTSIDE_DATA ?? "";
const unlessThere = (file) => ({ skip: !(folder && existsSync(join(folder, file))) && `OUTSIDE_DATA has no ${file}` });
const linesOf = (file) => readFileSync(join(folder, file), "utf8").trim().split("\n");

test("real fumens are read as the reference library reads them", unlessThere("fumens.jsonl"), () => {
  const cases = linesOf("fumens.jsonl").map((line) => JSON.parse(line));
  const ours = runExample("fumen", cases.map(({ text }) => text));
  cases.forEach(({ text, pages }, index) => assert.deepEqual(JSON.parse(ours[index]), { pages }, text));
});

test("perfect clears are counted as solution-finder counts them", unlessThere("perfect-clears.tsv"), () => {
  const cases = linesOf("perfect-clears.tsv");
  assert.deepEqual(runExample("perfect", cases), cases.map((line) => line.split("\t")[4]));
});
