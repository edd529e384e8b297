// Drives the Life lab as a user does. All times are read inside the page, so the driver's own delays do not count.
import { expect } from "@playwright/test";

const PATIENCE = 120_000;
/** What it takes a person to pick a file or type a generation, in milliseconds. */
const HESITATION = 1000;

const labelled = (page, name) => page.getByLabel(name, { exact: true });

/**
 * Runs `act`, and times from the `event` that it causes until the figure `name` reads `value` or, with no value,
 * until its last change. Nothing polls meanwhile, which would take time from the page.
 */
async function timed(page, { event, name, value, act }) {
  const watch = await labelled(page, name).evaluateHandle((figure, [type, wanted]) => {
    const seen = { read: () => figure.textContent.replaceAll(",", "") };
    addEventListener(type, ({ timeStamp }) => (seen.start = seen.end = timeStamp), { capture: true, once: true });
    seen.done = new Promise((resolve) => {
      const look = () => {
        seen.end = performance.now();
        if (seen.read() === wanted) resolve();
      };
      new MutationObserver(look).observe(figure, { subtree: true, childList: true, characterData: true });
      if (!wanted) resolve();
    });
    return seen;
  }, [event, value]);
  await page.waitForTimeout(HESITATION);
  await act();
  const { time, shown } = await watch.evaluate(async (seen, patience) => {
    await Promise.race([seen.done, new Promise((resolve) => setTimeout(resolve, patience))]);
    return { time: seen.end - seen.start, shown: seen.read() };
  }, PATIENCE);
  if (value && shown !== value) throw new Error(`${name} reads ${shown}, but should read ${value}`);
  return time;
}

/** Waits for the lab, and returns a function that gives the longest main-thread task since then. */
export async function watchTasks(page) {
  await expect(labelled(page, "Period")).toHaveText(/^\d/, { timeout: PATIENCE });
  const durations = await page.evaluateHandle(() => {
    const seen = [];
    const observer = new PerformanceObserver((list) => seen.push(...list.getEntries().map((task) => task.duration)));
    observer.observe({ type: "longtask" });
    return seen;
  });
  return async () => Math.max(0, ...(await durations.jsonValue()));
}

export function open(page, file, population) {
  const act = () => labelled(page, "Open pattern file").setInputFiles(file);
  return timed(page, { event: "change", name: "Population", value: population, act });
}

export const typeGeneration = (page, generation) => labelled(page, "Go to generation").fill(String(generation));

export async function jump(page, generation) {
  await typeGeneration(page, generation);
  const act = () => page.keyboard.press("Enter");
  return timed(page, { event: "keydown", name: "Generation", value: String(generation), act });
}

/** From the click until the generation changes for the last time. */
export function pause(page) {
  const act = async () => {
    await page.getByRole("button", { name: "Pause", exact: true }).click();
    await page.getByRole("button", { name: "Resume", exact: true }).waitFor();
    await page.waitForTimeout(1000);
  };
  return timed(page, { event: "click", name: "Generation", act });
}

export const population = async (page) => (await labelled(page, "Population").textContent()).replaceAll(",", "");
