import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { z } from "zod";
import { onLinks, onStaffLink } from "../../course/doubts.js";
import {
  LINK_BATCHES,
  memberOf,
  membersOf,
  renewLink,
  renewLinks,
  renewStudentLink,
  shutOut,
} from "../../course/links.js";
import { STAFF_ROLES, type StaffRole } from "../../course/roles.js";
import type { Service } from "../../course/service.js";
import { addStaff, memberNamed, removeStaff, setRole } from "../../course/staff.js";
import { setCookie, typed } from "../access.js";
import { askFirst } from "../guards.js";
import { byTeam, route, text } from "../schemas.js";

export function staffRoutes(untyped: FastifyInstance, { course }: Service): void {
  const app = typed(untyped);
  const params = z.object({ name: text(100) });
  const role = z.enum(STAFF_ROLES);

  function makeLink(request: FastifyRequest, reply: FastifyReply, name: string, given?: StaffRole): object {
    const { actor, headers } = request;
    askFirst(request, () => onStaffLink(course, actor, name, given));
    const added = addStaff(course, actor, name, given);
    if (added.name === actor.name && headers.authorization === undefined)
      void setCookie(request, reply, added.token);
    return added;
  }

  app.get("/api/staff", route("staff", "The staff, and their roles", {}), () => ({
    staff: course.people.staff(),
  }));
  app.post(
    "/api/staff",
    route("owner", "Add a member of staff, by default an owner, or renew their token", {
      body: params.extend({ role: role.optional() }),
    }),
    (request, reply) => makeLink(request, reply, request.body.name, request.body.role),
  );
  app.post(
    "/api/staff/:name/token",
    route("owner", "Renew the token of one who is on the staff", { params }),
    (request, reply) => makeLink(request, reply, memberNamed(course, request.params.name).name),
  );
  app.put(
    "/api/staff/:name",
    route("owner", "Give a member of staff another role", { params, body: z.object({ role }) }),
    (request) => {
      setRole(course, request.actor, request.params.name, request.body.role);
      return {};
    },
  );
  app.delete("/api/staff/:name", route("owner", "Remove a member of staff", { params }), (request) => {
    removeStaff(course, request.actor, request.params.name);
    return {};
  });
}

export function linkRoutes(untyped: FastifyInstance, { course }: Service): void {
  const app = typed(untyped);
  const ofStudent = { params: byTeam, body: z.object({ student: z.int() }) };

  app.post(
    "/api/teams/:team/token",
    route("staff", "Renew a team's link. The old one stops working", { params: byTeam }),
    (request) => {
      const team = course.team(request.params.team);
      return { team: team.name, token: renewLink(course, request.actor, team) };
    },
  );
  app.post(
    "/api/links",
    route("staff", "Make new links for all teams, all students, or the students without one", {
      body: z.object({ for: z.enum(LINK_BATCHES) }),
    }),
    (request) => {
      askFirst(request, () => onLinks(course, request.body.for));
      return { links: renewLinks(course, request.actor, request.body.for) };
    },
  );
  app.get(
    "/api/teams/:team/students",
    route("staff", "A team's students, and who has a link of their own", { params: byTeam }),
    (request) => {
      const { name } = course.team(request.params.team);
      const members = membersOf(course).filter(({ team }) => team === name);
      return { students: members.map(({ student, label, hasLink }) => ({ student, label, hasLink })) };
    },
  );
  app.post(
    "/api/teams/:team/students/token",
    route("staff", "Make or renew one student's link", ofStudent),
    ({ actor, params, body }) =>
      renewStudentLink(course, actor, memberOf(course, course.team(params.team), body.student)),
  );
  app.post(
    "/api/teams/:team/students/shut-out",
    route("staff", "End one student's links", ofStudent),
    ({ actor, params, body }) => {
      shutOut(course, actor, memberOf(course, course.team(params.team), body.student));
      return {};
    },
  );
}
