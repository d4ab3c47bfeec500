// Fetches the messages of one language. The build compiles them from locales/.

/* global MESSAGES -- defined by the build */

import { download } from "./parts.js";

/** @type {Map<string, Promise<string>>} */
const asked = new Map();

/**
 * @param {string} language Its folder in locales/.
 * @param {string} bundle `first`, which a first game needs, or `rest`.
 */
export function fetchMessages(language, bundle) {
  const file = MESSAGES[language][bundle];
  const text = asked.get(file) ?? download(file).then((bytes) => new TextDecoder().decode(bytes));
  asked.set(file, text);
  text.catch(() => asked.delete(file));
  return text;
}

/** The game chooses the language. This only starts the likely one's download beside that of the game. */
export function fetchLikelyMessages() {
  // `trunk serve` has every language built in.
  if (typeof MESSAGES !== "object") return undefined;
  let settings = "";
  try {
    settings = localStorage.getItem("brickfall.v2.settings") ?? "";
  } catch {
    // Storage is blocked, so there is no setting.
  }
  const wanted = [location.search, settings, `lang=${navigator.language}`].map((it) => /\blang=([a-z]+)/.exec(it)?.[1]);
  return fetchMessages(wanted.find((it) => it && it in MESSAGES) ?? "en", "first");
}
