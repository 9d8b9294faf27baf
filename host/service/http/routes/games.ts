import type { FastifyInstance } from "fastify";
import { z } from "zod";
import { VIEW_KINDS } from "../../../../validator/game/types.js";
import type { Game } from "../../../engine/game.js";
import { builtInGames } from "../../../games/registry.js";
import { viewFiles } from "../../../games/view-files.js";
import type { Service } from "../../course/service.js";
import { Refused } from "../../course/types.js";
import type { RulesView } from "../../course/views.js";
import { typed } from "../access.js";
import { htmlOf } from "../markdown.js";
import { route } from "../schemas.js";

const params = z.object({ game: z.string() });

/** `guests` need the rules for the live tables. */
export function gameRoutes(
  untyped: FastifyInstance,
  { course }: Service,
  { admitsGuests }: { admitsGuests: boolean },
): void {
  const app = typed(untyped);
  const access = admitsGuests ? "anyone" : "signed-in";

  /** By its hash, or by its name for the one that is played today. */
  function gameAt(key: string): Game {
    const game =
      course.games.get(key) ??
      [course.game, ...builtInGames()].find(({ name, hash }) => key === name || key === hash);
    if (game) return game;
    throw new Refused("not-found", `There is no game ${key}.`);
  }

  app.get(
    "/api/games/:game/rules",
    route(access, "A game's rules and its player interface", { params }),
    (request): RulesView => {
      const { title, package: gamePackage } = gameAt(request.params.game);
      const { rulesText, parameterModule, declarations } = gamePackage;
      return { title, html: rulesText && htmlOf(rulesText), parameterModule, declarations };
    },
  );

  const ofView = params.extend({ kind: z.enum(VIEW_KINDS), part: z.enum(["script", "style"]) });
  app.get(
    "/api/games/:game/:kind/:part",
    route(access, "A game's own view, for the pages", { params: ofView }),
    (request, reply) => {
      const { game, kind, part } = request.params;
      const view = viewFiles(gameAt(game), kind, game);
      if (!view) throw new Refused("not-found", `That game has no ${kind} view.`);
      return reply.type(`text/${part === "script" ? "javascript" : "css"}; charset=utf-8`).send(view[part]);
    },
  );
}
