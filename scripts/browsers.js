// Finds this machine's browsers.

import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";

const BROWSERS = {
  chromium: {
    setting: "CHROMIUM",
    programs: ["chromium", "chromium-browser", "google-chrome"],
    apps: ["Chromium.app/Contents/MacOS/Chromium", "Google Chrome.app/Contents/MacOS/Google Chrome"],
  },
  shell: { setting: "CHROMIUM", programs: ["chromium-headless-shell"], apps: [] },
  firefox: { setting: "FIREFOX", programs: ["firefox-esr", "firefox"], apps: ["Firefox.app/Contents/MacOS/firefox"] },
  webkit: { setting: "WEBKIT_DRIVER", programs: ["WebKitWebDriver"], apps: [] },
};

/**
 * @param {string[]} folders
 * @param {string[]} names In order of preference.
 */
const findIn = (folders, names) => names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);

/** @param {string[]} programs */
const findOnPath = (programs) => findIn((process.env.PATH ?? "").split(delimiter), programs);

/**
 * @param {keyof typeof BROWSERS} browser
 * @returns {string | undefined} The program named in the browser's setting, else one on PATH, else a macOS app.
 */
export function findBrowser(browser) {
  const { setting, programs, apps } = BROWSERS[browser];
  // WebKit has no headless mode.
  if (browser === "webkit" && !findOnPath(["Xvfb"])) return undefined;
  return process.env[setting] || findOnPath(programs) || findIn(["/Applications", join(homedir(), "Applications")], apps);
}

/** For Playwright, which uses its own download when there is no path. */
export const CHROMIUM_LAUNCH = {
  executablePath: findBrowser("chromium"),
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
  ],
};

/** The headless shell has the same engine, and builds no browser window round each test's page. */
export const TEST_LAUNCH = { ...CHROMIUM_LAUNCH, executablePath: findBrowser("shell") ?? CHROMIUM_LAUNCH.executablePath };
