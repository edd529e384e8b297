// Offline use, installation, and one release replacing another.
import { cpSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expectBoard } from "./life-support.js";
import { SITE, serve } from "./site.js";
import { expect, labelled, press, test } from "./support.js";

test.use({ serviceWorkers: "allow" });

const releaseIn = (folder) => readdirSync(folder).find((name) => name.startsWith("release-"));
const releaseOf = (page) => page.locator("html").getAttribute("data-release");
const cachesOf = (page) => page.evaluate(async () => (await caches.keys()).map((name) => name.split(" ").at(-1)));

async function hostCopy() {
  const folder = test.info().outputPath("site");
  cpSync(SITE, folder, { recursive: true });
  return { folder, ...(await serve(folder)) };
}

async function firstVisit(page, url) {
  await page.goto(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

/** As unpacking a new zip does: the old release's folder is gone. */
function publish(folder, release) {
  const old = releaseIn(folder);
  renameSync(join(folder, old), join(folder, release));
  for (const file of ["index.html", "offline.js"]) {
    writeFileSync(join(folder, file), readFileSync(join(folder, file), "utf8").replaceAll(old, release));
  }
}

test("after one visit to the front page, the labs work with the host gone", async ({ page, context }) => {
  const host = await hostCopy();
  await firstVisit(page, host.url);
  const { installabilityErrors } = await (await context.newCDPSession(page)).send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  host.close();
  const later = await context.newPage();
  await later.goto(`${host.url}#/life?preset=pulsar&generation=1`);
  await expectBoard(later, 1, 56);
  await later.goto(`${host.url}#/huffman?text=abracadabra`);
  await expect(labelled(later, "Total bits")).toHaveText("23");
});

test("a new release replaces the old, each page keeps to its own worker, and work survives", async ({ page, context }) => {
  const host = await hostCopy();
  const old = releaseIn(host.folder);
  await firstVisit(page, `${host.url}#/life?preset=pulsar`);
  await press(page, "Step");
  await expectBoard(page, 1, 56);
  await page.getByRole("link", { name: "Sort" }).click();

  publish(host.folder, "release-next");
  const newer = await context.newPage();
  await newer.goto(`${host.url}#/life`);
  await expectBoard(newer, 1, 56);
  expect(await releaseOf(newer)).toBe("release-next");
  expect(newer.workers()[0].url()).toContain("release-next");
  await newer.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect.poll(() => newer.evaluate(async () => {
    const { installing, waiting } = await navigator.serviceWorker.ready;
    return !installing && !waiting && (await caches.keys()).length;
  })).toBe(2);

  await page.getByRole("link", { name: "Life" }).click();
  await expectBoard(page, 1, 56);
  expect(page.workers().at(-1).url()).toContain(old);

  await page.close();
  await newer.close();
  host.close();
  const offline = await context.newPage();
  await offline.goto(`${host.url}#/life`);
  await expectBoard(offline, 1, 56);
  expect(await releaseOf(offline)).toBe("release-next");
  await expect.poll(() => cachesOf(offline)).toEqual(["release-next"]);
});
