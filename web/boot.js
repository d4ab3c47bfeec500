// Starts the game, or says why it cannot start.

import { fetchLikelyMessages, fetchMessages } from "./messages.js";
import { followTranslators } from "./translators.js";
import init from "./wasm/brickfall.js";

const CAUSES = {
  noWebAssembly: {
    zh: "此浏览器不支持或已关闭 WebAssembly，游戏无法运行。存档未受影响。",
    en: "The game needs WebAssembly, which this browser lacks or has switched off. Your save is untouched.",
  },
  download: {
    zh: "游戏下载失败。存档未受影响，请检查网络后重新加载页面。",
    en: "The game's download failed. Your save is untouched: check the connection and reload the page.",
  },
  compile: {
    zh: "此浏览器无法运行游戏的 WebAssembly：浏览器太旧，或文件已损坏。存档未受影响。",
    en: "This browser cannot run the game's WebAssembly: it is too old, or the file is damaged. Your save is untouched.",
  },
};

/** @param {{zh: string, en: string}} [cause] Replaces the page's general message. */
function showFailure(cause) {
  const failure = /** @type {HTMLElement} */ (document.getElementById("failure"));
  if (cause) {
    for (const span of failure.querySelectorAll("span")) {
      span.textContent = span.lang === "zh" ? cause.zh : cause.en;
    }
  }
  failure.hidden = false;
}

async function downloadModule() {
  const preload = /** @type {HTMLLinkElement} */ (document.getElementById("game-module"));
  // These are the options of a preload without `crossorigin`; with others it is fetched twice.
  const response = await fetch(preload.href, { mode: "no-cors", credentials: "include" });
  if (!response.ok) throw new Error(`${response.status} for ${preload.href}`);
  // Compiling during the download needs the right type, which not every host sends.
  return response.headers.get("content-type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

/** @returns {Promise<boolean>} Whether the game is up. */
async function start() {
  // The style sheet judges the browser's age, and shows the message.
  if (getComputedStyle(/** @type {HTMLElement} */ (document.getElementById("too-old"))).display !== "none") return false;
  if (typeof WebAssembly !== "object") {
    showFailure(CAUSES.noWebAssembly);
    return false;
  }
  let module;
  try {
    // If these do not come, the game tries the other languages.
    const messages = fetchLikelyMessages()?.catch(() => {});
    module = await downloadModule();
    await messages;
    await init({ module_or_path: module });
    return true;
  } catch (error) {
    console.error(error);
    if (module) showFailure();
    else showFailure(error instanceof WebAssembly.CompileError ? CAUSES.compile : CAUSES.download);
    return false;
  }
}

// Some apps pass on a link's # as %23. After a `=` it is rather part of another site's parameter.
if (!location.hash && location.search.includes("%23")) {
  history.replaceState(null, "", location.href.replace(/([^=])%23/, "$1#"));
}
followTranslators();
// For src/platform/messages.rs.
Object.assign(window, { fetchMessages });

start().then(async (gameIsUp) => {
  // Without it the game plays on, online only.
  const offline = await import("./offline.js").catch(() => undefined);
  offline?.keepOfflineAndCurrent(gameIsUp);
});
