// Prints figures as Markdown tables, which paste into the docs.

/** @param {number} value */
export const ms = (value) => `${value.toFixed(value < 10 ? 2 : value < 100 ? 1 : 0)} ms`;

/** @param {number} bytes */
export const size = (bytes) => (bytes < 1e6 ? `${(bytes / 1e3).toFixed(1)} KB` : `${(bytes / 1e6).toFixed(2)} MB`);

/**
 * @param {number} value
 * @param {number} base
 */
export const ratio = (value, base) => (value / base).toFixed(2);

/**
 * @param {string[]} heads
 * @param {string[][]} rows Short ones are filled out.
 */
export function printTable(heads, rows) {
  const widths = heads.map((head, column) => Math.max(head.length, ...rows.map((row) => row[column]?.length ?? 0)));
  const lines = [heads, widths.map((width) => "-".repeat(width)), ...rows].map(
    (row) => `| ${widths.map((width, column) => (row[column] ?? "").padEnd(width)).join(" | ")} |`,
  );
  console.log(`\n${lines.join("\n")}`);
}

/** @typedef {{measure: string, values: number[], unit: (value: number) => string, target?: string}} Comparison */

/**
 * @param {string} title
 * @param {Comparison[]} rows Each has our value, and then the peer's if there is a peer.
 */
export function printComparison(title, rows) {
  const hasPeer = rows.some(({ values }) => values.length > 1);
  printTable(
    hasPeer ? [title, "ours", "peer", "ours ÷ peer", "target"] : [title, "ours"],
    rows.map(({ measure, values, unit, target = "" }) => {
      const [ours, peer] = values;
      return peer ? [measure, unit(ours), unit(peer), ratio(ours, peer), target] : [measure, ...values.map(unit)];
    }),
  );
}
