// Drives the Life lab as a user does. All times are read inside the page, so the driver's own delays do not count.
import { expect } from "@playwright/test";

const PATIENCE = 120_000;

const labelled = (page, name) => page.getByLabel(name, { exact: true });

/** Runs `act`, and times from the `event` that it causes until the last change to the figure `name`. */
async function timed(page, { event, name, act }) {
  const times = await labelled(page, name).evaluateHandle((figure, type) => {
    const seen = {};
    addEventListener(type, ({ timeStamp }) => (seen.start = seen.end = timeStamp), { capture: true, once: true });
    const everything = { subtree: true, childList: true, characterData: true };
    new MutationObserver(() => (seen.end = performance.now())).observe(figure, everything);
    return seen;
  }, event);
  await act();
  return times.evaluate(({ start, end }) => end - start);
}

/** Waits without polling, which would take time from the page. */
async function untilShown(page, name, value) {
  const shown = await labelled(page, name).evaluate(
    (figure, [wanted, patience]) =>
      new Promise((resolve) => {
        const read = () => figure.textContent.replaceAll(",", "");
        const look = () => read() === wanted && resolve(wanted);
        new MutationObserver(look).observe(figure, { subtree: true, childList: true, characterData: true });
        setTimeout(() => resolve(read()), patience);
        look();
      }),
    [value, PATIENCE],
  );
  if (shown !== value) throw new Error(`${name} reads ${shown}, but should read ${value}`);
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
  const act = async () => {
    await labelled(page, "Open pattern file").setInputFiles(file);
    await untilShown(page, "Population", population);
  };
  return timed(page, { event: "change", name: "Population", act });
}

export async function startJump(page, generation) {
  await labelled(page, "Go to generation").fill(String(generation));
  await page.keyboard.press("Enter");
}

export function jump(page, generation) {
  const act = async () => {
    await startJump(page, generation);
    await untilShown(page, "Generation", String(generation));
  };
  return timed(page, { event: "keydown", name: "Generation", act });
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
