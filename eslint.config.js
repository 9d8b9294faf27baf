import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import typescript from "typescript-eslint";
import { layering } from "./scripts/layering-rule.js";

/** Rules do no I/O, and read neither the clock nor unseeded chance. */
const PURE = {
  "no-restricted-imports": [
    "error",
    {
      patterns: [{ regex: "^(?!\\.|zod$|cardroom/game$|node:(crypto|util)$)", message: "Rules do no I/O." }],
    },
  ],
  "no-restricted-globals": ["error", "process", "fetch", "console", "Date", "performance", "setTimeout"],
  "no-restricted-properties": ["error", { object: "Math", property: "random" }],
};

export default defineConfig(
  globalIgnores(["dist", "runs"]),
  js.configs.recommended,
  typescript.configs.strictTypeChecked,
  {
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { cardroom: { rules: { layering } } },
    rules: {
      eqeqeq: "error",
      "max-lines": ["error", 300],
      // TypeScript does this better, in JavaScript too.
      "no-undef": "off",
      "@typescript-eslint/no-confusing-void-expression": "off",
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
    },
  },
  { files: ["{validator,sandbox,host}/**/*.{ts,cts,tsx}"], rules: { "cardroom/layering": "error" } },
  {
    files: ["host/{games/*,engine}/**/*.ts", "host/base/{lists,show,schemas}.ts"],
    ignores: ["host/games/*/{house/*,views/**,starter.ts}", "host/engine/public/view.ts"],
    rules: PURE,
  },
  { files: ["tests/**", "*.config.*"], extends: [typescript.configs.disableTypeChecked] },
);
