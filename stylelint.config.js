// Holds the CSS to what the oldest supported browsers have.

import { OLDEST_BROWSERS } from "./scripts/oldest-browsers.js";

/** A browser that lacks one of these loses nothing that a player needs. */
const OPTIONAL = [
  // It only saves work: --cell and --key come to the same lengths without it.
  "at-rules.property",
  "at-rules.property.inherits",
  "at-rules.property.initial-value",
  "at-rules.property.syntax",
  // Safari has no forced colours.
  "properties.forced-color-adjust",
  // iOS has no resize handle to take away.
  "properties.resize",
  // Scroll bars keep their usual width.
  "properties.scrollbar-width",
  // Each of these is meant for one engine.
  "properties.-webkit-tap-highlight-color",
  "properties.-webkit-touch-callout",
  "properties.text-size-adjust",
  "selectors.-moz-range-thumb",
  "selectors.-webkit-slider-thumb",
  // Safari has these two, with flaws: square corners, and less contrast.
  "properties.outline",
  "properties.accent-color",
];

/** The plugin does not judge functions. Look a new one up for OLDEST_BROWSERS before adding it. */
const FUNCTIONS = [
  ...["calc", "clamp", "env", "max", "min", "url", "var"],
  ...["color-mix", "rgb", "hsl", /^(repeating-)?(linear|radial|conic)-gradient$/],
  ...["cubic-bezier", "steps", "inset", "polygon", "minmax", "repeat", "attr", "counter"],
  /^(translate|scale|rotate)[XY]?$/,
];

export default {
  plugins: ["stylelint-browser-compat"],
  reportDescriptionlessDisables: true,
  reportNeedlessDisables: true,
  rules: {
    "plugin/browser-compat": [true, { browserslist: OLDEST_BROWSERS, allow: { features: OPTIONAL } }],
    "function-allowed-list": FUNCTIONS,
  },
};
