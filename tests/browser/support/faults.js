// What can be wrong with a layout, as a list of sentences.

export const NO_INSETS = { top: 0, right: 0, bottom: 0, left: 0 };

/**
 * Describes each control that is too small, off the screen or covered, each word that is too small, cut off or broken, and
 * whatever lies on the field while a game runs or counts down. A control may be scrolled to.
 */
export const findFaults = (page, insets = NO_INSETS) =>
  page.evaluate(({ top, right, bottom, left }) => {
    const faults = [];
    const main = document.querySelector("main");
    const scope = main.querySelector("dialog[open]") ?? main;
    const isOnScreen = (box) =>
      box.left >= left - 0.5 && box.top >= top - 0.5 && box.right <= innerWidth - right + 0.5 && box.bottom <= innerHeight - bottom + 0.5;
    const ancestorsOf = (element) => {
      const all = [];
      for (let around = element; around !== document.body; around = around.parentElement) all.push([around, getComputedStyle(around)]);
      return all;
    };
    const isSeen = (element) =>
      element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) && ancestorsOf(element).every(([, style]) => style.clipPath === "none");

    const matrix = main.querySelector(".matrix");
    const field = matrix.getBoundingClientRect();
    if (isSeen(matrix) && !isOnScreen(field)) faults.push("the field is off the screen");
    const isOnField = (box) => box.left < field.right - 1 && field.left < box.right - 1 && box.top < field.bottom - 1 && field.top < box.bottom - 1;
    if (scope === main && isSeen(matrix) && main.matches(".under-way")) {
      const covers = [...main.querySelectorAll("button, .notice, .countdown, .tips, .pause:not(.holdup), .brief > *, .side :is(dt, .mini, .digits)")];
      // What has been scrolled out of a panel lies on nothing.
      const isShownOnField = (it) => ancestorsOf(it).every(([around, style]) => (around !== it && style.overflowY !== "auto") || isOnField(around.getBoundingClientRect()));
      faults.push(...covers.filter((it) => isSeen(it) && isShownOnField(it)).map((it) => `"${it.textContent}" is on the field`));
    }

    const isInside = (inner, outer) =>
      inner.left >= outer.left - 1 && inner.top >= outer.top - 2 && inner.right <= outer.right + 1 && inner.bottom <= outer.bottom + 2;
    const checkFit = (name, parent, box) => {
      for (const [around, style] of ancestorsOf(parent)) {
        const edges = around.getBoundingClientRect();
        if (style.textOverflow === "ellipsis" || around.matches(".queued, .opposite figcaption")) return;
        // These stand outside their parents on purpose.
        if (around.matches(".tips, .final-boards") && style.position === "absolute") break;
        if (style.overflowY === "auto") return box.left >= edges.left - 1 && box.right <= edges.right + 1 ? undefined : faults.push(`${name} is too wide`);
        const hasEdges = style.overflowY !== "visible" || style.contain === "strict" || around.matches(".button, .spot > *, .console .lcd, .countdown");
        if (style.display !== "contents" && hasEdges && !isInside(box, edges)) return faults.push(`${name} is cut off by .${around.className}`);
      }
      if (!isOnScreen(box)) faults.push(`${name} is off the screen`);
    };
    const words = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
    while (words.nextNode()) {
      const [{ data, parentElement }, range] = [words.currentNode, new Range()];
      range.selectNode(words.currentNode);
      if (!data.trim() || parentElement.closest("select, textarea") || !isSeen(parentElement)) continue;
      if (parseFloat(getComputedStyle(parentElement).fontSize) < 12) faults.push(`"${data}" is under 12 px`);
      checkFit(`"${data}"`, parentElement, range.getBoundingClientRect());
      // Chinese and Japanese may break anywhere, and so may a link or a name that is longer than any word.
      for (const { 0: word, index } of data.matchAll(/(?<![\w/])[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Hangul}]{2,20}(?![\w/])/gu)) {
        range.setStart(words.currentNode, index);
        range.setEnd(words.currentNode, index + word.length);
        if (new Set([...range.getClientRects()].filter((box) => box.width).map((box) => box.top)).size > 1) faults.push(`"${word}" is broken in two`);
      }
    }
    for (const label of [...scope.querySelectorAll("[data-says]")].filter(isSeen)) {
      if (parseFloat(getComputedStyle(label).fontSize) < 12) faults.push(`"${label.dataset.says}" is under 12 px`);
    }
    for (const picture of [...scope.querySelectorAll(".mini, .digits")].filter(isSeen)) {
      checkFit(`a picture in .${picture.parentElement.className}`, picture.parentElement, picture.getBoundingClientRect());
    }

    // A checkbox is pressed by its whole row.
    for (const control of [...scope.querySelectorAll("button, select, input:not([type=checkbox])")].filter(isSeen)) {
      control.scrollIntoView({ block: ancestorsOf(control).some(([, style]) => style.overflowY === "auto") ? "center" : "nearest" });
      const box = control.getBoundingClientRect();
      const name = control.dataset.action ?? control.ariaLabel ?? (control.labels[0] ?? control).textContent.slice(0, 12);
      const isHit = ([across, down]) => control.contains(document.elementFromPoint(box.x + across * box.width, box.y + down * box.height));
      if (Math.min(box.width, box.height) < 43.9) faults.push(`${name} is ${box.width} × ${box.height}`);
      const takesText = control.matches("select, [type=text], [type=number]");
      if (takesText && parseFloat(getComputedStyle(control).fontSize) < 16) faults.push(`iOS would zoom in on ${name}`);
      if (!isOnScreen(box)) faults.push(`${name} is off the screen`);
      else if (![[0.5, 0.5], [0.1, 0.5], [0.9, 0.5], [0.5, 0.1], [0.5, 0.9]].every(isHit)) faults.push(`${name} is covered`);
    }
    for (const element of [main, ...main.querySelectorAll(".page, .scrolls, .panel, dialog")]) element.scrollTop = 0;
    return faults;
  }, insets);
