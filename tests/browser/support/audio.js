// Listens in on the page's real Web Audio.

/** Call before the page opens. */
export const recordTones = (page) =>
  page.addInitScript(() => {
    window.tones = [];
    const after = (type, method, observe) => {
      const original = type.prototype[method];
      type.prototype[method] = function (...values) {
        const result = original.apply(this, values);
        observe(this, values, result);
        return result;
      };
    };
    after(AudioParam, "setValueAtTime", (parameter, [value]) => (parameter.scheduled ??= []).push(value));
    after(AudioNode, "connect", (node, [next]) => (node.next = next));
    after(BaseAudioContext, "createOscillator", (context) => (window.audio = context));
    after(AudioScheduledSourceNode, "start", (oscillator) => {
      const tone = { notes: oscillator.frequency.scheduled, cents: oscillator.detune.value, pan: 0 };
      for (let node = oscillator; node; node = node.next) {
        if (node instanceof GainNode) tone.gain = node.gain.scheduled[0];
        if (node instanceof StereoPannerNode) tone.pan = node.pan.value;
        if (node instanceof AudioDestinationNode) window.tones.push(tone);
      }
    });
  });

/** The tones that have reached the speakers since the last call. */
export async function takeTones(page) {
  // The page leaves sound to a task of its own.
  await page.clock.runFor(1);
  return page.evaluate(() => window.tones.splice(0));
}

export async function awaitAudio(page) {
  await page.waitForFunction(() => window.audio?.state === "running");
}
