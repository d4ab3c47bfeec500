// Has the page's synthesiser play into an OfflineAudioContext, whose clock the test turns, and measures the result.

import { letSoundStart, recordTones } from "./audio.js";

const RATE = 44_100;

/** Call before the page opens. */
export async function openStudio(page, seconds) {
  await recordTones(page);
  await page.addInitScript(
    ({ seconds, rate }) => {
      const context = new OfflineAudioContext(2, seconds * rate, rate);
      const resume = context.resume.bind(context);
      Object.defineProperties(context, { state: { value: "running" }, resume: { value: async () => {} } });
      window.AudioContext = function () {
        return context;
      };
      let rendered;
      const run = () => (rendered ? resume() : (rendered = context.startRendering()));
      window.studio = {
        // In short stretches, between which the page hears of the nodes that have ended.
        async runUntil(time) {
          while (context.currentTime < time) {
            const stopped = context.suspend(context.currentTime + 0.05);
            run();
            await stopped;
          }
        },
        async finish() {
          await this.runUntil(seconds - 0.2);
          run();
          const buffer = await rendered;
          const asText = (channel) =>
            new Promise((resolve) => {
              const reader = Object.assign(new FileReader(), { onload: () => resolve(reader.result.split(",")[1]) });
              reader.readAsDataURL(new Blob([buffer.getChannelData(channel)]));
            });
          return Promise.all([0, 1].map(asText));
        },
      };
    },
    { seconds, rate: RATE },
  );
}

export async function recordUntil(page, seconds) {
  await letSoundStart(page);
  await page.evaluate((time) => window.studio.runUntil(time), seconds);
}

/** Renders the rest, and returns all the samples. */
export async function finishRecording(page) {
  await letSoundStart(page);
  const texts = await page.evaluate(() => window.studio.finish());
  const [left, right] = texts.map((text) => new Float32Array(new Uint8Array(Buffer.from(text, "base64")).buffer));
  return { left, right, mono: left.map((sample, index) => (sample + right[index]) / 2) };
}

export const between = (samples, from, to) => samples.subarray(Math.round(from * RATE), Math.round(to * RATE));
export const peak = (samples) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
export const rms = (samples) => Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length);
/** A click is a sudden change of slope. */
export const sharpest = (samples) => peak(samples.subarray(2).map((next, index) => next - 2 * samples[index + 1] + samples[index]));

/** The level of the loudest 30 ms. */
export function loudest(samples) {
  const starts = Array.from({ length: Math.floor((samples.length / RATE) * 200) - 6 }, (_, index) => index / 200);
  return Math.max(...starts.map((start) => rms(between(samples, start, start + 0.03))));
}

/** The power at a MIDI pitch, by Goertzel's method under a Hann window. */
export function powerAt(samples, pitch) {
  const turn = 2 * Math.cos((2 * Math.PI * 440 * 2 ** ((pitch - 69) / 12)) / RATE);
  let [last, before] = [0, 0];
  for (let index = 0; index < samples.length; index++) {
    const next = samples[index] * Math.sin((Math.PI * index) / samples.length) ** 2 + turn * last - before;
    before = last;
    last = next;
  }
  return last * last + before * before - turn * last * before;
}

/** Call after `openStudio` and before the page opens. Volume cannot do this, since it rules the music too. */
export const cutOutEffects = (page) =>
  page.addInitScript(() => {
    const chainFrom = (node) => (node ? [node, ...chainFrom(node.next)] : []);
    for (const { prototype } of [AudioScheduledSourceNode, AudioBufferSourceNode]) {
      const { start } = prototype;
      prototype.start = function (...values) {
        const chain = chainFrom(this);
        if (chain.at(-1) instanceof AudioDestinationNode && !chain.some((node) => node.isMusic)) this.disconnect();
        start.apply(this, values);
      };
    }
  });
