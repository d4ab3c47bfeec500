// The coach's worker: one answer for each question, in order.

import init, { answer } from "./wasm/coach_worker.js";

// Questions queue behind the download. After a failure the chain stays rejected, since a module
// that has panicked cannot be trusted, and `reportError` fires the page's `error` event.
let queue = init();
queue.catch(reportError);

self.onmessage = (/** @type {MessageEvent<Uint8Array>} */ { data }) => {
  queue = queue.then(() => self.postMessage(answer(data)));
  queue.catch(reportError);
};
