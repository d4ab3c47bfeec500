// Finds this machine's browsers.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const BROWSERS = {
  chromium: { setting: "CHROMIUM", programs: ["chromium", "chromium-browser", "google-chrome"] },
  firefox: { setting: "FIREFOX", programs: ["firefox-esr", "firefox"] },
};

/**
 * @param {keyof typeof BROWSERS} browser
 * @returns {string | undefined} The program named in the browser's setting, else one on PATH.
 */
export function findBrowser(browser) {
  const { setting, programs } = BROWSERS[browser];
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = programs.flatMap((program) => folders.map((folder) => join(folder, program)));
  return process.env[setting] || candidates.find(existsSync);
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
