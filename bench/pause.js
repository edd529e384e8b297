// How soon Pause stops a long jump.
import { golly } from "./golly.js";
import { open, pause, typeGeneration, untilReady } from "./life-page.js";
import { soup } from "./patterns.js";
import { watchTasks } from "./stopwatch.js";
import { longestTask, milliseconds, repeat, verdict } from "./table.js";

export const columns = ["Pause, 1 s into a jump", "Longest delay", "Longest task", "Target"];

function row(name, pattern) {
  async function measure(settings) {
    const file = pattern(settings);
    const visit = async (page) => {
      await untilReady(page);
      const task = await watchTasks(page);
      await open(page, file, golly(file, 0, 1).before);
      await typeGeneration(page, "2^60");
      await page.keyboard.press("Enter");
      return { delay: await pause(page), task: await task() };
    };
    const visits = await repeat(settings.runs, () => settings.withPage("#/life", visit));
    const delay = Math.max(...visits.map((times) => times.delay));
    return [milliseconds(delay), longestTask(visits.map((times) => times.task)), verdict("100 ms", delay <= 100)];
  }
  return { name, measure };
}

export const rows = [
  row("pause torus-4096", soup(4096, ":T4096,4096")),
  row("pause soup-4096", soup(4096)),
];
