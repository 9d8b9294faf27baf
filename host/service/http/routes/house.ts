import type { FastifyInstance } from "fastify";
import { z } from "zod";
import type { Service } from "../../course/service.js";
import { addStaffPlayer, compileStaffPlayer, removeStaffPlayer } from "../../course/staff-players.js";
import { typed } from "../access.js";
import { askFirst } from "../guards.js";
import { route } from "../schemas.js";
import { readForm } from "../upload-form.js";

export function houseRoutes(untyped: FastifyInstance, { course, workbench }: Service): void {
  const app = typed(untyped);

  app.get("/api/house", route("staff", "The staff's own house players, with their verdicts", {}), () => ({
    players: course.housePlayers.all(),
  }));
  app.post(
    "/api/house",
    route("owner", "Upload `files` as a house player. With the field `practice`, teams may play against it", {
      consumes: ["multipart/form-data"],
    }),
    async (request) => {
      const { fields, files } = await readForm(request);
      const player = await compileStaffPlayer(course, files, workbench.validators);
      askFirst(request, () =>
        course.housePlayers.player(player.team)
          ? [`It replaces ${player.team}. Finished tournaments keep the one that played in them.`]
          : [],
      );
      addStaffPlayer(course, request.actor, player, fields.has("practice"));
      return { name: player.team };
    },
  );
  app.delete(
    "/api/house/:name",
    route("owner", "Remove one of the staff's house players", { params: z.object({ name: z.string() }) }),
    ({ actor, params }) => {
      removeStaffPlayer(course, actor, params.name);
      return {};
    },
  );
}
