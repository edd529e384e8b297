import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/browser/site.js";

export default defineConfig({
  testDir: "tests/browser",
  forbidOnly: Boolean(process.env.CI),
  workers: 1,
  reporter: "list",
  timeout: 60_000,
  expect: { timeout: 10_000 },
  use: { viewport: { width: 1280, height: 800 }, serviceWorkers: "block", actionTimeout: 10_000, launchOptions },
});
