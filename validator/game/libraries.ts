import { EDITOR_OPTIONS } from "../compile/environment.js";

/** What the host gives a game's rules, and what a page gives its views. A game's folder needs no `node_modules`. */
export const LIBRARIES = {
  rules: ["cardroom/game", "zod"],
  views: ["preact", "preact/hooks", "preact/jsx-runtime"],
} as const;

/** With the one that has only types. */
export const IMPORTABLE: readonly string[] = [...LIBRARIES.rules, "cardroom/view", ...LIBRARIES.views];

/** How a game's folder is checked. `game-types` gives editors the same. */
export const GAME_COMPILER_OPTIONS = {
  ...EDITOR_OPTIONS,
  noUncheckedSideEffectImports: false,
  jsx: "react-jsx",
  jsxImportSource: "preact",
  skipLibCheck: true,
};
