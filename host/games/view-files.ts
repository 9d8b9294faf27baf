import type { View, ViewKind } from "../../validator/game/types.js";
import type { Game } from "../engine/game.js";

/** A game's view as a page loads it: its script leaves the module where `host/web/game-views.ts` looks for `key`. */
export function viewFiles(game: Game, kind: ViewKind, key: string): View | undefined {
  const view = game.package.views[kind];
  const slot = `(globalThis.cardroomViews ??= {})[${JSON.stringify(`${key}/${kind}`)}]`;
  return (
    view && { script: `${slot} = (require, module) => {"use strict";${view.script}\n};\n`, style: view.style }
  );
}
