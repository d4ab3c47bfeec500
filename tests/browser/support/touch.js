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
    /** A whole stroke that lifts at speed. The browser judges that by the events' stamps, not by the page's clock. */
    async fling(from, across, down) {
      const start = Date.now() / 1000;
      const sendAt = (type, step, touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + step / 100 });
      for (let step = 0; step <= 4; step++) {
        await sendAt(step ? "touchMove" : "touchStart", step, [{ x: from.x + (across * step) / 4, y: from.y + (down * step) / 4 }]);
      }
      await sendAt("touchEnd", 4, []);
    },
    async cancel() {
      await send("touchCancel", []);
      fingers.clear();
    },
  };
}
