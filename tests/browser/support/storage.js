// The page's localStorage, as another visit would find it.

export const readStorage = (page) => page.evaluate(() => ({ ...localStorage }));

/** Puts `values` in storage from a page without the game, which would write over them as it left. */
export async function plantStorage(page, values) {
  await page.goto("./manifest.json");
  await page.evaluate((entries) => Object.assign(localStorage, entries), values);
}

/** Settings that are not named keep their defaults. */
export function plantSettings(page, settings) {
  const fields = Object.entries(settings).map(([name, value]) => `${name}=${value};`);
  return plantStorage(page, { "brickfall.v2.settings": `bf2;${fields.join("")}end;` });
}
