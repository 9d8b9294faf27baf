import { createReadStream } from "node:fs";
import type { FastifyInstance } from "fastify";
import { z } from "zod";
import { onStart } from "../../course/doubts.js";
import type { Service } from "../../course/service.js";
import type { TournamentRecord } from "../../course/store/records.js";
import { resultOf } from "../../course/tournaments/grades.js";
import { TEAM_CHOICES } from "../../course/tournaments/round.js";
import { gameFor, resultFor } from "../../course/tournaments/secrecy.js";
import { TeamResults } from "../../course/tournaments/team-result.js";
import { type Actor, Refused } from "../../course/types.js";
import { tournamentView } from "../../course/views.js";
import { titleOf } from "../../../contest/grading/roster-teams.js";
import { MAX_DEALS } from "../../../contest/tournament/goal.js";
import { type FinishedGame, type GameReport, reportGame } from "../../../engine/transcript.js";
import { type Report, reportOf } from "../../../contest/report/report.js";
import { gameByNumber, gamesOfTeam, gameThatExcluded } from "../../../contest/tournament/recorded-games.js";
import { reportPath, RunFolder } from "../../../contest/tournament/run/run-folder.js";
import { typed } from "../access.js";
import { askFirst } from "../guards.js";
import { byId, created, route, text } from "../schemas.js";

const number = z.coerce.number().int().positive();

export function tournamentRoutes(untyped: FastifyInstance, service: Service): void {
  const app = typed(untyped);
  const { director } = service;
  const params = byId;

  const start = z
    .strictObject({
      name: text(100).optional(),
      teams: z.union([z.enum(TEAM_CHOICES), z.array(z.string())]).optional(),
      deals: z.int().min(1).max(MAX_DEALS).optional(),
      gradePoints: z.number().positive().optional(),
      time: text(100).optional(),
      seed: text(500).optional(),
    })
    .nullish();
  app.post(
    "/api/tournaments",
    route("staff", "Start a tournament of the entered uploads", {
      body: start,
      response: { 202: created.extend({ warnings: z.array(z.string()) }) },
    }),
    (request, reply) => {
      const warnings = onStart(service.course, request.body?.seed);
      askFirst(request, () => warnings);
      void reply.code(202);
      return { id: director.start(request.actor, request.body ?? {}), warnings };
    },
  );
  app.get(
    "/api/tournaments/:id",
    route("signed-in", "A tournament's status and result", { params }),
    (request) => tournamentView(service, request.actor, visible(service, request)),
  );
  app.post(
    "/api/tournaments/:id/cancel",
    route("staff", "Cancel a tournament", { params }),
    async (request) => {
      await director.cancel(request.actor, request.params.id);
      return {};
    },
  );
  app.post(
    "/api/tournaments/:id/resume",
    route("staff", "Take up a tournament that has failed, where it stopped", { params }),
    (request, reply) => {
      director.resume(request.actor, request.params.id);
      return reply.code(202).send({ id: request.params.id });
    },
  );
  app.post(
    "/api/tournaments/:id/without",
    route("staff", "Stop waiting for the verdicts of these teams", {
      params,
      body: z.strictObject({ teams: z.array(z.string()).min(1) }),
    }),
    (request) => {
      director.goOnWithout(request.actor, request.params.id, request.body.teams);
      return {};
    },
  );
  app.put(
    "/api/tournaments/:id/published",
    route("owner", "Show a tournament to the teams, or withdraw it", {
      params,
      body: z.object({ published: z.boolean() }),
    }),
    (request) => {
      director.publish(request.actor, request.params.id, request.body.published);
      return {};
    },
  );
  app.put(
    "/api/tournaments/:id/counts",
    route("staff", "Mark a tournament as the one whose grades count, or take the mark off", {
      params,
      body: z.object({ counts: z.boolean() }),
    }),
    (request) => {
      director.markAsCounting(request.actor, request.params.id, request.body.counts);
      return {};
    },
  );

  resultRoutes(untyped, service);
}

function resultRoutes(untyped: FastifyInstance, service: Service): void {
  const app = typed(untyped);
  const params = byId;
  // The whole class opens the charts in the same minute, and a finished run never changes.
  const reports = new Map<number, Promise<Report>>();

  async function finishedRun(request: Asking): Promise<RunFolder> {
    resultOf(visible(service, request));
    return RunFolder.open(service.course.folderOf(request.params.id));
  }

  function shown(actor: Actor, { game }: RunFolder, played: FinishedGame): GameReport {
    const redacted = gameFor(actor, game, reportGame(game, played));
    if (!redacted) throw new Refused("not-found", "You did not play in that game.");
    return redacted;
  }

  app.get(
    "/api/tournaments/:id/report",
    route("signed-in", "The figures behind the charts", { params }),
    async (request): Promise<Report> => {
      const { id } = request.params;
      const run = await finishedRun(request);
      const making = reports.get(id) ?? reportOf(run, resultOf(service.course.tournament(id)));
      reports.set(id, making);
      making.catch(() => reports.delete(id));
      const report = await making;
      // Its replays are of any teams. A team asks for its own games one by one.
      const replays = request.actor.role === "staff" ? report.replays : [];
      const { titles } = service.course;
      const teams = [...report.result.standings, ...report.result.excluded];
      const teamTitles = Object.fromEntries(teams.map(({ team }) => [team, titleOf(titles, team)]));
      return { ...report, teamTitles, result: resultFor(request.actor, report.result), replays };
    },
  );

  app.get(
    "/api/tournaments/:id/report.html",
    route("staff", "The report as one file, with every team's faults", { params }),
    async (request, reply) => {
      resultOf(visible(service, request));
      return reply
        .type("text/html")
        .header("content-disposition", "attachment")
        .send(createReadStream(reportPath(service.course.folderOf(request.params.id))));
    },
  );

  const ofTeam = z.object({ deal: number, team: z.string().optional() });
  app.get(
    "/api/tournaments/:id/games",
    route("signed-in", "The numbers of a team's games in one deal, and who sat in each", {
      params,
      querystring: ofTeam,
    }),
    async (request) => {
      const { actor, query } = request;
      const seated = await gamesOfTeam(
        await finishedRun(request),
        actor.role === "team" ? actor.name : query.team,
        query.deal,
      );
      return { games: [...seated.keys()], teams: Object.fromEntries(seated) };
    },
  );
  app.get(
    "/api/tournaments/:id/games/:number",
    route("signed-in", "One game, for those who played in it", { params: byId.extend({ number }) }),
    async (request) => {
      const run = await finishedRun(request);
      return shown(request.actor, run, await gameByNumber(run, request.params.number));
    },
  );
  const teamResults = new TeamResults(service.course);
  app.get(
    "/api/tournaments/:id/teams/:team",
    route("team", "Which upload stood for a team, or why none did, and the games in which it faulted", {
      params: byId.extend({ team: z.string() }),
    }),
    (request) => teamResults.of(visible(service, request), service.course.team(request.params.team)),
  );
  app.get(
    "/api/tournaments/:id/exclusions/:team",
    route("team", "The game that put a team out", { params: byId.extend({ team: z.string() }) }),
    async (request) => {
      const run = await finishedRun(request);
      return shown(request.actor, run, await gameThatExcluded(run, request.params.team));
    },
  );
}

interface Asking {
  actor: Actor;
  params: { id: number };
}

/** To a team, a tournament that is not published does not exist. */
function visible({ course }: Service, { actor, params: { id } }: Asking): TournamentRecord {
  const record = course.tournament(id);
  if (actor.role === "team" && !record.isPublished)
    throw new Refused("not-found", `There is no tournament ${id}.`);
  return record;
}
