// `./x fixtures`: has the released page write tests/formats/1/written/, whose README describes the files.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { CHROMIUM_LAUNCH } from "../browsers.js";
import { RELEASED_DIST, ROOT } from "../paths.js";
import { serve } from "../server.js";
import { FIRST_DAY, playCareer } from "./career.js";
import { button, newPlayer, openMenu, readStorage } from "./page.js";
import { raceAReplay, raceTheCoach } from "./races.js";
import { NOW, readEndOfLink, readProfile, readRace } from "./shown.js";

const FOLDER = join(ROOT, "tests/formats/1/written");
/** Stands in the links for the address that the page was served from. */
const NEUTRAL_ADDRESS = "https://example.org/brickfall/";

/** @param {unknown} value */
const json = (value) => `${JSON.stringify(value, null, 2)}\n`;

/** @param {import("./page.js").Page} page */
async function exportEverything(page) {
  await openMenu(page, "Data");
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Export everything").click()]);
  return readFileSync(await file.path(), "utf8");
}

/**
 * @param {import("./page.js").Site} site
 * @returns {Promise<Record<string, string>>} Each file's text, by its name.
 */
async function makeFixtures(site) {
  const page = await newPlayer(site, FIRST_DAY);
  const shared = await playCareer(page);
  const exported = await exportEverything(page);
  const stored = await readStorage(page);

  const links = [];
  for (const [name, link] of Object.entries(shared)) {
    const { hash } = new URL(link);
    links.push({ name, link: NEUTRAL_ADDRESS + hash, end: await readEndOfLink(site, hash) });
  }

  /** @param {typeof raceTheCoach} race */
  const storedBy = async (race) => {
    const racer = await newPlayer(site, NOW);
    await race(racer);
    return readStorage(racer);
  };
  const [withCoach, withReplay] = [await storedBy(raceTheCoach), await storedBy(raceAReplay)];
  const races = { raceWithCoach: await readRace(site, withCoach), raceWithReplay: await readRace(site, withReplay) };

  return {
    "storage.json": json(stored),
    "export.txt": exported,
    "links.json": json(links),
    "race-with-coach.json": json(withCoach),
    "race-with-replay.json": json(withReplay),
    "shown.json": json({ ...(await readProfile(site, stored)), ...races }),
  };
}

if (existsSync(join(FOLDER, "storage.json"))) {
  console.log("tests/formats/1/written/ is there already, and is never written again.");
} else if (!existsSync(RELEASED_DIST)) {
  console.error("The fixtures need the released build, and that needs the whole git history.");
  process.exitCode = 1;
} else {
  const [server, browser] = [await serve({ "/": RELEASED_DIST }), await chromium.launch(CHROMIUM_LAUNCH)];
  try {
    const files = await makeFixtures({ browser, origin: server.origin });
    mkdirSync(FOLDER, { recursive: true });
    for (const [name, text] of Object.entries(files)) writeFileSync(join(FOLDER, name), text);
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
}
