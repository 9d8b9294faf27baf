import type { Game } from "../../engine/game.js";
import { viewFiles } from "../../games/view-files.js";
import type { Report } from "./report.js";
import { standalonePage } from "./standalone-page.js";

export function reportPage(game: Game, report: Report): string {
  return standalonePage("report", report, {
    view: viewFiles(game, "replay", game.hash),
    withoutScript: "The standings are also in standings.json.",
  });
}
