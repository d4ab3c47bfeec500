// `./x bench [SECTION…]`: measures dist/ in Chromium. docs/reference/performance.md gives the methods.

import { cpus, loadavg } from "node:os";
import { analysis } from "./analysis.js";
import { coach } from "./coach.js";
import { effects } from "./effects.js";
import { endurance } from "./endurance.js";
import { frames } from "./frames.js";
import { load } from "./load.js";
import { longest } from "./longest.js";
import { match } from "./match.js";
import { breakdown, moves } from "./moves.js";
import { online } from "./online.js";
import { paused } from "./paused.js";
import { perfect } from "./perfect.js";
import { refusals } from "./refusals.js";
import { capacity, relay } from "./relay.js";
import { replays } from "./replays.js";
import { rooms } from "./rooms.js";
import { saves } from "./saves.js";
import { slowed } from "./slowed.js";
import { launch } from "./visit.js";

/** @type {Record<string, (browser: import("./visit.js").Browser) => Promise<void>>} */
const SECTIONS = { load, moves, breakdown, slowed, effects, frames, match, online, paused, endurance, saves, replays, longest, refusals, coach, analysis, perfect, relay, capacity, rooms };

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SECTIONS);
if (!names.every((name) => Object.hasOwn(SECTIONS, name))) {
  console.error(`usage: [ROUNDS=N] [ROOMS=N] [PEER_DIST=FOLDER] ./x bench [${Object.keys(SECTIONS).join("|")}]…`);
  process.exit(2);
}

const browser = await launch();
try {
  const machine = `${cpus().length} × ${cpus()[0]?.model}, load ${loadavg()[0].toFixed(1)}`;
  console.log(`Chromium ${browser.version()} on ${machine}`);
  for (const name of names) await SECTIONS[name](browser);
} finally {
  await browser.close();
}
