import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".tools", "dist", "**/target", "test-results"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["web/**", "src/**"], languageOptions: { globals: globals.browser } },
  // Scripts and tests run in Node and hand functions to the page.
  {
    files: ["*.js", "scripts/**", "tests/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
