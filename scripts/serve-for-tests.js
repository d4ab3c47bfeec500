// Playwright's global set-up. The port is a free one, so that several checkouts can test at once,
// and the site is under a sub-path, so that every test proves that it works there.

import { DIST } from "./paths.js";
import { serve } from "./server.js";

const SUB_PATH = "/games/brickfall/";

export default async function serveForTests() {
  const server = await serve({ [SUB_PATH]: DIST });
  process.env.BRICKFALL_URL = server.origin + SUB_PATH;
  return server.close;
}
