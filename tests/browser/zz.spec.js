import { test, expect, PHONE } from "./support/fixtures.js";
import { open, press, drop, giveUp, button } from "./support/game.js";
const shot = async (page, name) => { await page.clock.runFor(600); await page.screenshot({ path: `/tmp/ls/${name}.png`, animations: "disabled" }); };
async function tour(page, tag, lang) {
  await open(page, `?lang=${lang}&rules=${lang=="zh"?"modern":"handheld"}`); await shot(page, tag+"0");
  await page.locator(".home .tray:last-child button").last().click();
  await page.locator(".hub").waitFor(); await shot(page, tag+"1");
  await press(page, "Space"); await shot(page, tag+"2");
  await press(page, "ArrowLeft", "Space"); await shot(page, tag+"3");
  await open(page, `?lang=${lang}#lesson-spin-opener-3`); await page.locator(".brief .words", {hasText: "L"}).waitFor();
  await press(page, "ArrowLeft"); await shot(page, tag+"4");
  await press(page, "h"); await page.locator(".keys li").first().waitFor(); await shot(page, tag+"5");
  await open(page, `?lang=${lang}#lesson-cancel-2`); await page.locator(".brief h2", {hasText: "2/4"}).waitFor();await shot(page, tag+"6");
  await press(page, "c", "x", ...Array(5).fill("ArrowRight"), "Space"); await shot(page, tag+"7");
}
for (const [w,h,lang] of [[320,460,"en"],[390,844,"zh"],[568,320,"en"]]) test.describe(`${w}`, () => { test.use({...PHONE, viewport:{width:w,height:h}}); test("a", ({page}) => tour(page, `p${w}-`, lang)); });
test("desk", ({page}) => tour(page, "d-", "en"));
