// The least that a page can do for a sideways move. What this costs is the browser's and the machine's.

const [COLUMNS, ROWS] = [10, 20];
/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1 };

const matrix = /** @type {Element} */ (document.querySelector(".matrix"));
matrix.innerHTML = `<div>${"<i></i>".repeat(COLUMNS)}</div>`.repeat(ROWS);
const cells = matrix.querySelectorAll("i");
let corner = 4;

/** @param {string} className */
function draw(className) {
  for (const offset of [0, 1, COLUMNS, COLUMNS + 1]) cells[corner + offset].className = className;
}

draw("live");
addEventListener("keydown", (event) => {
  if (!STEPS[event.code]) return;
  event.preventDefault();
  draw("");
  corner += STEPS[event.code];
  draw("live");
});
