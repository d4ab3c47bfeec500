// The page's half of offline play: it registers service-worker.js, and moves to a new release at a
// moment when the player loses nothing. It knows the game only by the attributes of its page.

const RETRY_MS = 1000;

/** Empty under `trunk serve`, which has no service worker. */
const release = document.querySelector("meta[name=release]")?.getAttribute("content");

/** @param {string} selector */
const shows = (selector) => document.querySelector(selector) !== null;

const isPlaying = () => shows("[data-status=fall]") && !shows("#failure:not([hidden])");

/** The game says when a reload would take nothing from the player: see `when_reloadable`. */
const canReload = () =>
  shows("[data-reload=now], [data-reload=paused], #failure:not([hidden])") ||
  (document.hidden && shows("[data-reload=hidden]"));

/** A tab that is out of sight holds no other back. It keeps its own release until it can reload. */
const canSwitch = () => canReload() || document.hidden;

/** @type {(() => void) | undefined} */
let nextStep;
let retryTimer = 0;
const statusObserver = new MutationObserver(retrySoon);

/** Retries on a timer, as nothing tells us when another tab is done, but never during a game. */
function retrySoon() {
  clearTimeout(retryTimer);
  if (!isPlaying()) retryTimer = setTimeout(tryNextStep, RETRY_MS);
}

function tryNextStep() {
  if (!nextStep) return;
  if (canReload()) nextStep();
  retrySoon();
}

/** @param {() => void} step Repeated whenever this tab could reload, until another replaces it. */
function betweenGames(step) {
  nextStep = step;
  statusObserver.observe(document.body, { subtree: true, attributeFilter: ["data-status", "hidden"] });
  tryNextStep();
}

function stopStepping() {
  nextStep = undefined;
  statusObserver.disconnect();
}

function reload() {
  stopStepping();
  location.reload();
}

/** @param {MessageEvent<import("./tab-protocol.js").ToTab>} event */
function answerWorker({ data, ports }) {
  const [language] = document.documentElement.lang.split("-");
  if (data.type === "report") ports[0].postMessage({ release, canReload: canSwitch(), language });
  else if (data.release === release) stopStepping();
  else betweenGames(reload);
}

/** @param {ServiceWorkerRegistration} registration */
function watchForReleases(registration) {
  const offerToSwitch = () => {
    if (!registration.waiting || !registration.active) return;
    // A player who has only paused has not asked for anything new.
    betweenGames(() => (document.hidden || !shows("[data-reload=paused]")) && registration.waiting?.postMessage("take over"));
  };
  const watchInstall = () => registration.installing?.addEventListener("statechange", offerToSwitch);
  registration.addEventListener("updatefound", watchInstall);
  watchInstall();
  offerToSwitch();

  // Browsers look for a release on navigation, and an installed game may not navigate for weeks.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
    tryNextStep();
  });
}

/** @param {boolean} gameIsUp */
export async function keepOfflineAndCurrent(gameIsUp) {
  const links = /** @type {HTMLTemplateElement} */ (document.getElementById("install-links"));
  if (gameIsUp) document.head.append(links.content);
  try {
    const workers = navigator.serviceWorker;
    // A stored release that fails to start must still make way for the next.
    if (!release || !workers || !(gameIsUp || workers.controller)) return;
    workers.addEventListener("message", answerWorker);
    const registration = await workers.register("service-worker.js");
    if (registration) watchForReleases(registration);
  } catch {
    // Where site data is blocked the game plays on, online only.
  }
}
