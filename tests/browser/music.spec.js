// The music and the mix, as the real synthesiser renders them.

import { awaitSoundPart, takeMusic, takeTones } from "./support/audio.js";
import { clearALine } from "./support/bot.js";
import { expect, test } from "./support/fixtures.js";
import { awaitNextPiece, closeDialog, drop, list, open, openMenu, press, setHidden, topOut } from "./support/game.js";
import { plantSettings } from "./support/storage.js";
import { between, cutOutEffects, finishRecording, loudest, openStudio, peak, powerAt, recordUntil, rms, sharpest } from "./support/studio.js";

/** The length of a quaver at level 1, in seconds. */
const TUNES = { "kiln-lane": 0.25, "paper-lanterns": 0.3 };
const STEPS = 256;
const TOP = 0.45;
const D_MAJOR = [1, 2, 4, 6, 7, 9, 11];
const SILENCE = 1e-4;

const range = (count, from = 0, step = 1) => Array.from({ length: count }, (_, index) => from + index * step);
const best = (items, worth) => items.map((item) => [worth(item), item]).sort((a, b) => b[0] - a[0])[0][1];

async function openIn(page, seconds, { isMusicAlone, ...settings } = {}, address = "?seed=1") {
  await openStudio(page, seconds);
  if (isMusicAlone) await cutOutEffects(page);
  await plantSettings(page, settings);
  await open(page, address);
  await awaitSoundPart(page);
}

async function startIn(page, ...studio) {
  await openIn(page, ...studio);
  await press(page, "Space");
}

for (const [tune, step] of Object.entries(TUNES)) {
  test(`${tune} is in key and in time, and comes round with no click`, async ({ page }) => {
    test.slow();
    await startIn(page, Math.ceil(STEPS * step) + 3, { tune, music: 100, isMusicAlone: true });
    const { mono } = await finishRecording(page);
    const timeOf = (index) => TOP + index * step;

    // In quarter tones, so that a note that is out of tune is out of key.
    const power = (time, pitch) => powerAt(between(mono, time + 0.02, time + 0.16), pitch);
    const strongest = (time) => best(range(44, 66, 0.5), (pitch) => power(time, pitch));
    const heard = range(STEPS).map(timeOf).map(strongest);
    // Where the melody rests, only the overtones of the bass are left up here.
    const melody = heard.filter((pitch, index) => power(timeOf(index), pitch) > power(TOP, heard[0]) / 5);
    expect(melody.length).toBeGreaterThan(STEPS / 3);
    expect(melody.filter((pitch) => !D_MAJOR.includes(pitch % 12))).toEqual([]);
    expect(new Set(melody).size).toBeGreaterThan(7);

    const rise = (time) => rms(between(mono, time, time + 0.02)) - rms(between(mono, time - 0.02, time));
    const lateness = (time) => best(range(41, -0.1, 0.005), (offset) => rise(time + offset));
    const barLines = range(STEPS / 8 + 1, 0, 8).map(timeOf);
    expect(barLines.filter((time) => Math.abs(lateness(time)) > 0.011)).toEqual([]);

    const edges = barLines.map((time) => sharpest(between(mono, time - 0.02, time + 0.02)));
    expect(edges.at(-1)).toBeLessThan(1.5 * edges[8]);
    expect(range(4, STEPS).map(timeOf).map(strongest)).toEqual(heard.slice(0, 4));
    expect(peak(mono)).toBeLessThan(0.6);
  });
}

test("the music is quicker at a higher level", async ({ page }) => {
  await startIn(page, 3, { level: 9 }, "");
  await finishRecording(page);
  const [first, second] = new Set((await takeMusic(page)).map(({ at }) => at).filter((at) => at > TOP + 0.3));
  expect(second - first).toBeCloseTo(0.25 / 1.16, 3);
});

test("a whole game's sounds at one instant, over the music and at full volume, do not clip", async ({ page }) => {
  await startIn(page, 5, { music: 100, volume: 100, "by-ear": "never" }, "?rules=modern&mode=zen&seed=1");
  await recordUntil(page, 2.44);
  await press(page, "c");
  await clearALine(page, awaitNextPiece);
  await topOut(page);
  await press(page, "Space");
  expect(new Set((await takeTones(page)).map(({ notes }) => notes.join())).size).toBeGreaterThan(7);
  const { left, right } = await finishRecording(page);
  expect(Math.max(peak(left), peak(right))).toBeGreaterThan(0.5);
  expect(Math.max(peak(left), peak(right))).toBeLessThan(1);
});

for (const rules of ["handheld", "modern"]) {
  test(`by default the effects of ${rules} stand above the music`, async ({ page, otherDevice }) => {
    await startIn(otherDevice, 20, { isMusicAlone: true });
    const music = rms(between((await finishRecording(otherDevice)).mono, 1, 19));
    await startIn(page, 6, { music: 0 }, `?rules=${rules}&seed=1`);
    const keys = ["ArrowLeft", "ArrowUp", "Space"];
    for (const [index, key] of keys.entries()) {
      await recordUntil(page, 2 + index);
      await press(page, key);
    }
    const { mono } = await finishRecording(page);
    expect(music).toBeGreaterThan(0.01);
    for (const second of [0, 2, 3, 4]) expect(loudest(between(mono, second, second + 1))).toBeGreaterThan(2 * music);
  });
}

for (const rules of ["handheld", "modern"]) {
  test(`in ${rules} the recording of a move sounds as its notes did, however often it is played`, async ({ page }) => {
    const moves = range(16, 2, 0.5);
    await startIn(page, 11, { music: 0, "by-ear": "never" }, `?rules=${rules}&mode=zen&seed=1`);
    for (const [index, time] of moves.entries()) {
      await recordUntil(page, time);
      await press(page, index % 2 === 0 ? "ArrowLeft" : "ArrowRight");
    }
    const { mono } = await finishRecording(page);
    expect(await page.evaluate(() => window.recordingsPlayed)).toBeGreaterThan(12);
    const fromOnset = (samples) => between(samples.subarray(samples.findIndex((sample) => Math.abs(sample) > 0.01)), 0, 0.1);
    const [live, ...later] = moves.map((time) => fromOnset(between(mono, time, time + 0.4)));
    expect(rms(live)).toBeGreaterThan(0.01);
    for (const move of later) expect(rms(move.map((sample, index) => sample - live[index]))).toBeLessThan(rms(live) / 100);
  });
}

const STOPS = {
  "a pause": (page) => press(page, "p"),
  "a dialog": (page) => openMenu(page),
  "a hidden tab": (page) => setHidden(page, true),
  "the switch, with an effect still ringing": async (page) => {
    await press(page, "r", "Backspace");
    await page.clock.runFor(1);
    await press(page, "s");
  },
};
for (const [name, stop] of Object.entries(STOPS)) {
  test(`all is silent at once after ${name}`, async ({ page }) => {
    await startIn(page, 5);
    await drop(page);
    await recordUntil(page, 2);
    await stop(page);
    await takeMusic(page);
    const { mono } = await finishRecording(page);
    expect(rms(between(mono, 1.5, 2))).toBeGreaterThan(0.005);
    expect(peak(between(mono, 2.12, 5))).toBeLessThan(SILENCE);
    expect(await takeMusic(page)).toEqual([]);
  });
}

test("a pause leaves no timer, and the music goes on from where it was", async ({ page, otherDevice }) => {
  await startIn(otherDevice, 8);
  await finishRecording(otherDevice);
  const unheard = (await takeMusic(otherDevice)).filter(({ at }) => at > 3.1);

  await startIn(page, 8);
  await page.evaluate(() => {
    const schedule = setTimeout;
    window.setTimeout = (callback, ms) => schedule(() => (window.callbacks++, callback()), ms);
  });
  await recordUntil(page, 3.05);
  await press(page, "p");
  await recordUntil(page, 4);
  await page.evaluate(() => (window.callbacks = 0));
  await page.clock.runFor(60_000);
  expect(await page.evaluate(() => window.callbacks)).toBe(0);
  await takeMusic(page);
  await press(page, "p");
  await finishRecording(page);
  const opening = (notes) => notes.slice(0, 20).map(({ hertz }) => hertz);
  expect(opening(await takeMusic(page))).toEqual(opening(unheard));
});

test("there is no music when playing by ear", async ({ page }) => {
  await startIn(page, 4, {}, "?mode=zen");
  const { mono } = await finishRecording(page);
  expect(peak(between(mono, 0, 1))).toBeGreaterThan(0.01);
  expect(peak(between(mono, 1.5, 4))).toBeLessThan(SILENCE);
});

test("the menu plays a short sample of a tune, which ends by itself or with the menu", async ({ page }) => {
  await openIn(page, 12);
  await openMenu(page);
  await list(page, "Tune").selectOption("paper-lanterns");
  await recordUntil(page, 8);
  await page.getByRole("slider", { name: "Music" }).fill("90");
  await recordUntil(page, 10);
  await closeDialog(page);
  const { mono } = await finishRecording(page);
  expect(rms(between(mono, 0.5, 2))).toBeGreaterThan(0.005);
  expect(peak(between(mono, 6.5, 8))).toBeLessThan(SILENCE);
  expect(rms(between(mono, 8.5, 10)) / rms(between(mono, 0.5, 2))).toBeCloseTo(3, 0);
  expect(peak(between(mono, 10.15, 12))).toBeLessThan(SILENCE);
});
