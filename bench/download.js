// What a first visit downloads, gzipped.
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { SITE } from "../tests/browser/site.js";
import { verdict } from "./table.js";

const TARGET_KB = 300;

export const columns = ["First download", "Gzipped", "Target"];

function kilobytes(isCounted) {
  const files = readdirSync(SITE, { recursive: true }).filter((path) => path.includes(".") && isCounted(path));
  return files.reduce((sum, path) => sum + gzipSync(readFileSync(join(SITE, path)), { level: 9 }).length, 0) / 1000;
}

const row = (name, isCounted, judge = () => "") => ({
  name,
  measure() {
    const size = kilobytes(isCounted);
    return [`${size.toFixed(0)} KB`, judge(size)];
  },
});

export const rows = [
  row("download, the page", (path) => !path.includes("worker")),
  row("download, the worker", (path) => path.includes("worker")),
  row("download, all five labs", () => true, (size) => verdict(`${TARGET_KB} KB`, size <= TARGET_KB)),
];
