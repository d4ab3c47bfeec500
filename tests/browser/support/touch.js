// Real touch events, through the DevTools protocol.

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Each finger has a number of the caller's choice. */
export async function touchscreen(page) {
  const session = await page.context().newCDPSession(page);
  const fingers = new Map();
  const send = (type, touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const place = (type, id, point) => send(type, [...fingers.set(id, { id, ...point }).values()]);
  return {
    down: (point, id = 0) => place("touchStart", id, point),
    /** The browser holds a move back until its next frame, so this waits for the page to get it. */
    async move(point, id = 0) {
      const next = await page.evaluateHandle(() => ({
        moved: new Promise((resolve) => addEventListener("pointermove", () => resolve(), { once: true })),
      }));
      await place("touchMove", id, point);
      await next.evaluate(({ moved }) => moved);
    },
    async up(id = 0) {
      await send("touchEnd", [fingers.get(id)]);
      fingers.delete(id);
    },
    async cancel() {
      await send("touchCancel", []);
      fingers.clear();
    },
  };
}
