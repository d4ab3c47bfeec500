// Keeps the page right under a browser's translator, which puts nodes of its own in the place of the page's
// text. Leptos would go on writing to a node that is no longer there. So the node goes back in, emptied,
// beside its translation, and that translation is dropped as soon as Leptos changes or removes the node.

/**
 * By the page's own node: what it said, and what stands for it.
 * @type {WeakMap<Node, {words: string, translation: ChildNode[]}>}
 */
const translated = new WeakMap();
/**
 * The other way round.
 * @type {WeakMap<Node, Text>}
 */
const originals = new WeakMap();

const observer = new MutationObserver((changes) => {
  for (const change of changes) {
    if (change.type === "characterData") dropTranslation(change.target);
    for (const node of change.removedNodes) followRemoval(node, change, changes);
  }
  // Those are this script's own.
  observer.takeRecords();
});

/** @param {Node} node */
function dropTranslation(node) {
  translated.get(node)?.translation.forEach((it) => it.remove());
  translated.delete(node);
}

/**
 * @param {Node} node
 * @param {MutationRecord} change
 * @param {MutationRecord[]} changes
 */
function followRemoval(node, change, changes) {
  const original = originals.get(node);
  const known = original && translated.get(original);
  const replacements = /** @type {ChildNode[]} */ ([...change.addedNodes]);
  if (known && replacements.length > 0 && !replacements.includes(original)) {
    // It is translated again.
    known.translation.push(...replacements);
    replacements.forEach((it) => originals.set(it, original));
  } else if (known) {
    // The player has asked for the original.
    original.data = known.words;
    dropTranslation(original);
  } else if (translated.has(node) && !node.parentNode) {
    dropTranslation(node);
  } else if (node instanceof Text && !node.parentNode) {
    // Leptos never swaps nodes in one call, and has no <font>.
    const beside = [change.previousSibling, change.nextSibling];
    const isNewFont = (/** @type {Node} */ it) => it.nodeName === "FONT" && !originals.has(it) && beside.includes(it);
    const fonts = () => /** @type {ChildNode[]} */ (changes.flatMap((it) => [...it.addedNodes]).filter(isNewFont));
    keepBeside(node, replacements.length > 0 ? replacements : fonts());
  }
}

/**
 * @param {Text} node
 * @param {ChildNode[]} translation
 */
function keepBeside(node, translation) {
  if (translation.length === 0) return;
  translated.set(node, { words: node.data, translation });
  translation.forEach((it) => originals.set(it, node));
  node.data = "";
  translation[0].before(node);
  observer.observe(node, { characterData: true });
}

export function followTranslators() {
  observer.observe(document.body, { childList: true, subtree: true });
}
