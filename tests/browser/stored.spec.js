// Links and saved work as released versions wrote them. These examples must open for ever, so only add to them.
import { expect, labelled, openTab, test } from "./support.js";

const VERSION_1 = [
  ["life", "generation=4&s=1.eNrzYbCx4eBhYOdlZGBgYGRkZ2RiZGFkBwAStQEH", { Generation: "4", Population: "5" }],
  ["huffman", "s=1.eNrzYM84vDInJ58LABFcA3U", { Symbols: "6", "Total bits": "14" }],
  ["sort", "step=1&s=1.eNoL5jRWMNQzNVDQNWJkAgAPywH2", { Phases: "1", Array: "3 -2 1.50" }],
  ["coins", "step=2&s=1.eNpz5tL119X1B2FdRhZmRiYWRiYGRjYmADABArM", { Moves: "2", Position: "O---OOO---" }],
];

async function expectFigures(page, figures) {
  for (const [name, value] of Object.entries(figures)) await expect(labelled(page, name)).toHaveText(value);
}

for (const [lab, query, figures] of VERSION_1) {
  test(`version 1 of ${lab} opens from a link`, async ({ page }) => {
    await page.goto(`#/${lab}?${query}`);
    await expectFigures(page, figures);
  });

  test(`version 1 of ${lab} opens from storage, with its score`, async ({ page }) => {
    await page.goto("#/");
    await page.evaluate(([name, saved]) => {
      localStorage.setItem(`stepwise.${name}`, saved);
      localStorage.setItem(`stepwise.${name}.practice`, "1 7 5 3");
    }, [lab, query]);
    await page.goto(`#/${lab}`);
    await expectFigures(page, figures);
    await openTab(page, "Practice");
    await expectFigures(page, { Exercise: "6", Score: "3 of 5" });
  });
}

test("version 1 of Simon's settings opens", async ({ page }) => {
  await page.goto("#/");
  await page.evaluate(() => localStorage.setItem("stepwise.simon.settings", "1 endless false true 7 42"));
  await page.goto("#/simon");
  await expectFigures(page, { Best: "7" });
});
