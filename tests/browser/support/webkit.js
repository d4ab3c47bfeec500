// Drives WebKitGTK over plain WebDriver: Playwright can drive only its own build of WebKit.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect } from "@playwright/test";
import { findBrowser } from "../../../scripts/browsers.js";
import { freePort } from "./ports.js";

const KEYS = { Escape: "\uE00C", ArrowLeft: "\uE012", ArrowUp: "\uE013", ArrowRight: "\uE014", ArrowDown: "\uE015" };

async function send(method, url, body) {
  const response = await fetch(url, { method, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error} at ${url}: ${value.message}`);
  return value;
}

/** As much of a Playwright page as the helpers beside this file use. */
function pageOf(session) {
  const post = (path, body = {}) => send("POST", `${session}/${path}`, body);
  return {
    goto: (url) => post("url", { url }),
    reload: () => post("refresh"),
    evaluate: (script, ...args) => post("execute/sync", { script: `return (${script})(...arguments)`, args }),
    /** Waits for the element to be there. */
    async click(selector) {
      const [element] = Object.values(await post("element", { using: "css selector", value: selector }));
      await post(`element/${element}/click`);
    },
    keyboard: {
      press(key) {
        const actions = ["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[key] ?? key }));
        return post("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
      },
    },
  };
}

/** Hands `use` a page in a new browser on a display of its own, and ends both afterwards. */
export async function withWebKit(use) {
  const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x1024x24"], { stdio: ["ignore", "pipe", "ignore"] });
  let driver;
  try {
    const [[display], port] = await Promise.all([once(screen.stdout, "data"), freePort()]);
    const env = { ...process.env, DISPLAY: `:${parseInt(display)}`, GDK_BACKEND: "x11", WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
    // In a process group of its own, so that the browser ends with it.
    driver = spawn(findBrowser("webkit"), ["--host=127.0.0.1", `--port=${port}`], { env, stdio: "ignore", detached: true });
    const origin = `http://127.0.0.1:${port}`;
    await expect(() => send("GET", `${origin}/status`)).toPass({ timeout: 20_000 });
    const capabilities = { alwaysMatch: { timeouts: { implicit: 10_000 } } };
    const { sessionId } = await send("POST", `${origin}/session`, { capabilities });
    await use(pageOf(`${origin}/session/${sessionId}`));
  } finally {
    screen.kill();
    if (driver?.exitCode === null) process.kill(-driver.pid);
  }
}
