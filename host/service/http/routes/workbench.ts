import type { FastifyInstance } from "fastify";
import { z } from "zod";
import { MAX_MODULES, MAX_SOURCE_BYTES } from "../../../../validator/limits.js";
import type { Service } from "../../course/service.js";
import { KINDS, Refused } from "../../course/types.js";
import { TOO_MUCH_SOURCE } from "../../course/workbench/draft.js";
import { workbenchFacts } from "../../course/workbench/facts.js";
import { starterModules } from "../../course/workbench/modules.js";
import { typed } from "../access.js";
import { byId, byTeam, created, route, text, UPLOAD_RATE } from "../schemas.js";

/** JSON may double a text, with its quotes and line ends. */
const MAX_EDIT_BYTES = 3 * MAX_SOURCE_BYTES;

const revision = z.string().regex(/^[\w-]{1,64}$/);
const edit = z.strictObject({
  name: z.string(),
  text: z.string().nullable(),
  revision,
  replaces: z.array(revision).max(100),
});
const origin = z.discriminatedUnion("from", [
  z.strictObject({ from: z.literal("starter") }),
  z.strictObject({ from: z.enum(["upload", "earlier"]), id: z.int() }),
]);

const seed = text(200).optional();
const opponents = z.array(z.string()).max(1000);
const experimentRequest = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.literal("check") }),
  z.strictObject({ kind: z.literal("game"), opponents, seat: z.int().min(1).default(1), seed }),
  z.strictObject({ kind: z.literal("trial"), scenario: text(200), trial: text(600).optional(), seed }),
  z.strictObject({
    kind: z.literal("comparison"),
    uploadId: z.int().nullable(),
    opponents: opponents.min(1).optional(),
  }),
]);

export function draftRoutes(untyped: FastifyInstance, { course, workbench }: Service): void {
  const app = typed(untyped);
  const { drafts } = workbench;
  const params = byTeam;

  app.get("/api/teams/:team/starter", route("team", "The starter's modules", { params }), (request) => ({
    modules: starterModules(course, course.team(request.params.team).name),
  }));
  app.get("/api/teams/:team/draft", route("team", "A team's draft", { params }), async (request) => {
    const team = course.team(request.params.team);
    return drafts.view(team, await drafts.of(team));
  });
  app.post(
    "/api/teams/:team/draft/edits",
    {
      ...route("team", "Edit the draft. An edit replaces only the revisions that it names", {
        params,
        body: z.strictObject({ edits: z.array(edit).max(2 * MAX_MODULES) }),
      }),
      bodyLimit: MAX_EDIT_BYTES,
      preParsing({ headers }, _reply, payload, done) {
        const isTooLarge = Number(headers["content-length"]) > MAX_EDIT_BYTES;
        done(isTooLarge ? new Refused("too-large", TOO_MUCH_SOURCE) : null, payload);
      },
    },
    async (request) => {
      const team = course.team(request.params.team);
      return drafts.view(team, await drafts.edit(team, request.body.edits));
    },
  );
  app.put(
    "/api/teams/:team/draft",
    route(
      "team",
      "Begin the draft anew, from the starter, an upload or an earlier draft",
      { params, body: origin },
      UPLOAD_RATE,
    ),
    async (request) => {
      const team = course.team(request.params.team);
      return drafts.view(team, await drafts.open(team, request.body));
    },
  );
  const handIn = z.strictObject({ kind: z.enum(KINDS).default("final"), version: z.int() });
  app.post(
    "/api/teams/:team/draft/hand-in",
    route(
      "team",
      "Make an upload of this version of the draft",
      { params, body: handIn, response: { 202: created } },
      UPLOAD_RATE,
    ),
    async ({ actor, params: { team }, body }, reply) =>
      reply.code(202).send({ id: await drafts.handIn(actor, course.team(team), body.kind, body.version) }),
  );
}

export function experimentRoutes(untyped: FastifyInstance, { course, workbench }: Service): void {
  const app = typed(untyped);
  const params = byTeam.extend(byId.shape);
  const experimentAt = ({ team, id }: z.infer<typeof params>) => workbench.experiment(course.team(team), id);

  app.get(
    "/api/workbench",
    route("signed-in", "The routines, house players and scenarios of this course", {}),
    () => workbenchFacts(course),
  );
  app.get(
    "/api/teams/:team/workbench",
    route("team", "The draft's version, the team's allowance, and its last experiments", { params: byTeam }),
    (request) => workbench.view(course.team(request.params.team)),
  );
  app.post(
    "/api/teams/:team/experiments",
    route("team", "Check, play or compare the draft", {
      params: byTeam,
      body: experimentRequest,
      response: { 202: created },
    }),
    async (request, reply) => {
      const { id } = await workbench.start(course.team(request.params.team), request.body);
      return reply.code(202).send({ id });
    },
  );
  app.get(
    "/api/teams/:team/experiments/:id",
    route("team", "An experiment's place in the queue, or its result", { params }),
    (request) => workbench.queue.view(experimentAt(request.params)),
  );
  app.post(
    "/api/teams/:team/experiments/:id/stop",
    route("team", "Stop an experiment. A comparison keeps what it has found", { params }),
    (request) => {
      workbench.queue.stop(experimentAt(request.params));
      return {};
    },
  );
  app.get(
    "/api/teams/:team/experiments/:id/replays/:number",
    route("team", "A game of an experiment, with the console and the time of each move", {
      params: params.extend({ number: byId.shape.id }),
    }),
    (request) => {
      const replay = experimentAt(request.params).replays[request.params.number - 1];
      if (!replay) throw new Refused("not-found", `That experiment has no replay ${request.params.number}.`);
      return replay();
    },
  );
}
