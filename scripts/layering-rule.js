// An ESLint rule: imports point one way, and a built-in game has no way in that a teacher's lacks.
import { dirname, relative, resolve, sep } from "node:path";
import { ROOT } from "./project.js";

/** Lowest first. A file may import from its own folder and from the rows above its own. */
const LAYERS = [
  ["sandbox/"],
  ["validator/"],
  ["host/base/"],
  ["host/engine/"],
  ["host/games/"],
  ["host/players/"],
  ["host/runner/"],
  ["host/contest/"],
  ["host/api/"],
  ["host/service/"],
  ["host/cli/", "host/web/", "host/index"],
];

/** The player types that a release has published. */
const MAY_NAME_A_GAME = "host/games/player-types.ts";

/** Plain helpers, which go into a game's package as its own files do. */
const HELPERS = /^host\/base\/(lists|show|schemas)\.js$/;

/** @param {string} path */
const fromRoot = (path) => relative(ROOT, path).replaceAll(sep, "/");

/** @param {string} path */
const partOf = (path) => LAYERS.flat().find((prefix) => path.startsWith(prefix));

/** @param {string} path */
const gameOf = (path) => /^host\/games\/([^/]+)\//.exec(path)?.[1];

/**
 * @param {string} importer
 * @param {string} imported both from the project's root
 * @returns {string | undefined}
 */
export function layeringProblem(importer, imported) {
  const [from, to] = [partOf(importer), partOf(imported)];
  if (!from || !to)
    return `${from ? imported : importer} is in no layer. Add its folder to scripts/layering-rule.js.`;
  const height = (/** @type {string} */ part) => LAYERS.findIndex((layer) => layer.includes(part));
  if (from !== to && height(to) >= height(from))
    return `${from} may not import from ${to}, which is not below it.`;
  const game = gameOf(imported);
  if (game && game !== gameOf(importer) && importer !== MAY_NAME_A_GAME)
    return `Nothing outside the game ${game} may import from it. Use the Game interface.`;
  if (gameOf(importer) && !game && !HELPERS.test(imported))
    return `A game reaches the host only through "cardroom/game" and "cardroom/view".`;
  return undefined;
}

/** @type {import("eslint").Rule.RuleModule} */
export const layering = {
  meta: { type: "problem", schema: [] },
  create(context) {
    /** @param {{ source?: import("estree").Node | null }} node */
    function check({ source }) {
      if (source?.type !== "Literal" || typeof source.value !== "string" || !source.value.startsWith("."))
        return;
      const imported = resolve(dirname(context.filename), source.value);
      const message = layeringProblem(fromRoot(context.filename), fromRoot(imported));
      if (message) context.report({ node: source, message });
    }
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
    };
  },
};
