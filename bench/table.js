// Prints results as Markdown tables, a row at a time.

const NAME_WIDTH = 42;
const FIGURE_WIDTH = 10;

export function printRow(columns, [name, ...figures]) {
  const padded = figures.map((figure, index) => figure.padStart(Math.max(FIGURE_WIDTH, columns[index + 1].length)));
  console.log(`| ${[name.padEnd(NAME_WIDTH), ...padded].join(" | ")} |`);
}

export function printHeading(columns) {
  console.log();
  printRow(columns, columns);
  printRow(columns, ["---", ...columns.slice(1).map(() => "---:")]);
}

export const milliseconds = (time) => `${time.toFixed(time < 100 ? 1 : 0)} ms`;

export const verdict = (target, isMet) => `${target} ${isMet ? "met" : "MISSED"}`;

export const median = (numbers) => numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)];

/** The results of calling `run` so many times, one after another. */
export async function repeat(times, run) {
  const results = [];
  while (results.length < times) results.push(await run());
  return results;
}

/** Browsers report only tasks of 50 ms or more. */
export const longestTask = (times) => (Math.max(...times) > 0 ? milliseconds(Math.max(...times)) : "< 50 ms");
