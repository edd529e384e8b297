// Drives the Life lab as a user does.
import { button, expect, labelled, press } from "../tests/browser/support.js";
import { PATIENCE, timed } from "./stopwatch.js";

export const untilReady = (page) => expect(labelled(page, "Period")).toHaveText(/^\d/, { timeout: PATIENCE });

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
    await press(page, "Pause");
    await button(page, "Resume").waitFor();
    await page.waitForTimeout(1000);
  };
  return timed(page, { event: "click", name: "Generation", act });
}

export const population = async (page) => (await labelled(page, "Population").textContent()).replaceAll(",", "");
