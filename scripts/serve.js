// The last step of `./x serve`.

import { DIST } from "./paths.js";
import { serve } from "./server.js";

// Saves and the service worker belong to a port, so this one is fixed, and is not a common one.
const port = Number(process.env.PORT || 8420);

try {
  const { origin } = await serve({ "/": DIST }, { port });
  console.log(`\nBrickfall is at ${origin}/ (Ctrl+C stops it)`);
} catch (error) {
  console.error(`Cannot serve: ${/** @type {Error} */ (error).message}\nChoose a port, as in: PORT=8421 ./x serve`);
  process.exitCode = 1;
}
