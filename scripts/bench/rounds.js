// Repeats a measure, taking its subjects in turn so that the machine's drift falls on all alike.

const ROUNDS = Number(process.env.ROUNDS || 4);
if (!Number.isInteger(ROUNDS) || ROUNDS < 1) throw new Error("ROUNDS must be a whole number from 1 up");

/**
 * @template Subject, Result
 * @param {Subject[]} subjects
 * @param {(subject: Subject) => Promise<Result>} measure
 * @returns {Promise<Result[][]>} For each subject, the result of each round.
 */
export async function inRounds(subjects, measure) {
  const entries = subjects.map((subject) => ({ subject, results: /** @type {Result[]} */ ([]) }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const { subject, results } of round % 2 === 0 ? entries : entries.toReversed()) {
      results.push(await measure(subject));
    }
  }
  return entries.map(({ results }) => results);
}
