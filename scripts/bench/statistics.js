// Summaries of samples. None of them accepts an empty list, so a measure that saw nothing fails.

import assert from "node:assert/strict";

/**
 * @param {number[]} samples
 * @param {number} percent
 * @returns {number} The least sample that this share of them does not exceed.
 */
export function percentile(samples, percent) {
  assert(samples.length > 0 && samples.every(Number.isFinite), "a measure has no samples, or a broken one");
  return samples.toSorted((a, b) => a - b)[Math.ceil((samples.length * percent) / 100) - 1];
}

/** @param {number[]} samples */
export const median = (samples) => percentile(samples, 50);

/** @param {number[]} samples */
export const worst = (samples) => percentile(samples, 100);

/** @param {number[]} samples */
export const sum = (samples) => samples.reduce((total, sample) => total + sample, 0);
