import { defineConfig } from "@playwright/test";
import { TEST_LAUNCH } from "./scripts/browsers.js";

export default defineConfig({
  testDir: "tests/browser",
  globalSetup: "./scripts/serve-for-tests.js",
  fullyParallel: true,
  workers: 2,
  timeout: 60_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  use: {
    // It ends in a sub-path: open the game with "./" or "./?seed=1", never with "/".
    baseURL: process.env.BRICKFALL_URL,
    launchOptions: TEST_LAUNCH,
    locale: "en-GB",
    serviceWorkers: "block",
    screenshot: "only-on-failure",
  },
});
