// Drawing, selecting, zooming and exporting.
import { drag, expectBoard, goTo, liveCells, locateBoard, openLife, openText } from "./life-support.js";
import { PHONE, download, expect, labelled, press, test, unfold } from "./support.js";

async function openCells(page, ...cells) {
  await openLife(page);
  await openText(page, [cells.length, ...cells].join("\n"));
  await expectBoard(page, 0, cells.length);
  return locateBoard(page);
}

test("a stroke draws or erases, and is one step to undo", async ({ page }) => {
  const at = await openCells(page, "0 0");
  await drag(page, at(59, 50), at(59, 59));
  await expectBoard(page, 0, 11);
  await drag(page, at(59, 50), at(59, 58));
  expect(await liveCells(page)).toEqual(["0 0", "59 59"]);
  await press(page, "Undo", 2);
  await expectBoard(page, 0, 1);
  await page.keyboard.press("Control+y");
  await expectBoard(page, 0, 11);
});

test("undoing an edit of a later generation returns to that generation", async ({ page }) => {
  const at = await openCells(page, "5 4", "5 5", "5 6");
  await goTo(page, 7);
  await expectBoard(page, 7, 3);
  await page.mouse.click(...at(30, 30));
  await expectBoard(page, 0, 4);
  await press(page, "Undo");
  await expectBoard(page, 7, 3);
  await press(page, "Reset");
  expect(await liveCells(page)).toEqual(["5 4", "5 5", "5 6"]);
});

test("pointing at a cell gives its place, neighbours and fate", async ({ page }) => {
  const at = await openCells(page, "1 59", "2 59", "3 59");
  await page.mouse.move(...at(2, 0));
  await expect(page.getByText("Row 2, column 0. Dead, with 0 neighbours, so it stays dead.")).toBeVisible();
  await labelled(page, "Edges").selectOption("Wrap");
  await expect(page.getByText("Dead, with 3 neighbours, so it is born. Birth needs exactly 3.")).toBeVisible();
});

test("the keyboard alone draws, selects and moves", async ({ page }) => {
  await openCells(page, "0 0");
  await labelled(page, "Board").focus();
  for (const key of ["Enter", "ArrowRight", "Enter", "Shift+ArrowLeft", "Control+ArrowDown"]) {
    await page.keyboard.press(key);
  }
  expect(await liveCells(page)).toEqual(["0 0", "31 30", "31 31"]);
});

test("a selection moves over other cells unharmed, turns, and goes through the clipboard", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const at = await openCells(page, "10 10", "10 11", "10 12", "11 10", "10 20");
  await press(page, "Select");
  await drag(page, at(10, 10), at(12, 12));
  await press(page, "Copy");
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain("3o$o!");
  await drag(page, at(10, 10), at(10, 40));
  await press(page, "Rotate");
  expect(await liveCells(page)).toEqual(["10 20", "10 41", "10 42", "11 42", "12 42"]);
  await press(page, "Flip down");
  await press(page, "Delete");
  await expectBoard(page, 0, 1);
  await page.keyboard.press("Control+v");
  await expectBoard(page, 0, 5);
  expect(await liveCells(page)).toEqual(["10 20", "10 40", "10 41", "10 42", "11 40"]);
  await press(page, "Undo", 5);
  expect(await liveCells(page)).toEqual(["10 10", "10 11", "10 12", "10 20", "11 10"]);
});

test("the wheel zooms about the pointer", async ({ page }) => {
  const at = await openCells(page, "0 0");
  const [x, y] = at(40, 20);
  await page.mouse.move(x, y);
  await page.mouse.wheel(0, -400);
  await page.mouse.wheel(0, -400);
  await page.mouse.click(x, y);
  await page.mouse.click(x + 18, y);
  expect(await liveCells(page)).toEqual(["0 0", "40 20", "40 21"]);
});

test("what is saved opens again, and pictures are real images", async ({ page }) => {
  await openLife(page, "?preset=pulsar&generation=1");
  await unfold(page, "More ways to save");
  for (const [name, type] of [["Save PNG", "image/png"], ["Save GIF", "image/gif"]]) {
    const { bytes } = await download(page, name);
    const frames = await page.evaluate(async ([data, mime]) => {
      const decoder = new ImageDecoder({ data: new Uint8Array(data), type: mime });
      await decoder.decode();
      return decoder.tracks.selectedTrack.frameCount;
    }, [[...bytes], type]);
    expect(frames).toBe(type === "image/gif" ? 3 : 1);
  }
  for (const name of ["Save RLE", "Save .cells", "Save macrocell"]) {
    const { bytes } = await download(page, name);
    await press(page, "Clear");
    await expectBoard(page, 0, 0);
    await openText(page, bytes);
    await expectBoard(page, 0, 56);
  }
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, deviceScaleFactor: 2.625 });

  test("two quick taps draw two cells and do not zoom the page", async ({ page }) => {
    const at = await openCells(page, "50 50");
    await page.touchscreen.tap(...at(2, 2));
    await page.touchscreen.tap(...at(2, 3));
    expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
    expect(await liveCells(page)).toEqual(["2 2", "2 3", "50 50"]);
  });

  test("a pinch zooms the board and draws nothing", async ({ page, context }) => {
    const at = await openCells(page, "50 50");
    const [x, y] = at(30, 30);
    const session = await context.newCDPSession(page);
    const touch = (type, ...offsets) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints: offsets.map((dx, id) => ({ x: x + dx, y, id })) });
    await touch("touchStart", -20);
    await touch("touchStart", -20, 20);
    await touch("touchMove", -80, 80);
    await touch("touchEnd");
    await page.touchscreen.tap(...at(30, 38));
    expect(await liveCells(page)).toEqual(["30 32", "50 50"]);
  });
});
