import { setTimeout as sleep } from "node:timers/promises";
import { Command, InvalidArgumentError, Option } from "commander";
import { type Kind, KINDS } from "../../service/course/types.js";
import type { CourseView, UploadView } from "../../service/course/views.js";
import { UsageError } from "../../base/usage-error.js";
import type { OutputFlags } from "../flags.js";
import { respond } from "../respond.js";
import { ask, formOf } from "../upload-client.js";
import { showUpload } from "../views/upload.js";

const POLL_MS = 1000;

function webAddress(text: string): URL {
  if (!/^https?:\/\//.test(text) || !URL.canParse(text))
    throw new InvalidArgumentError("It must begin with http:// or https://.");
  return new URL(text);
}

export const submit = new Command("submit")
  .summary("upload a submission to the course")
  .description("Uploads with the token in CARDROOM_TOKEN, waits, and prints the verdict.")
  .argument("<submission>", "a .ts file, a folder or a .zip")
  .requiredOption("--server <url>", "the course's address", webAddress)
  .addOption(new Option("--kind <kind>", "which deadline it is for").choices(KINDS).default("final"))
  .option("--team <name>", "for staff: whom to upload for")
  .action(
    (
      submission: string,
      { server, kind, team: givenTeam, ...flags }: { server: URL; kind: Kind; team?: string } & OutputFlags,
    ) =>
      respond(flags, async (job) => {
        const token = process.env.CARDROOM_TOKEN?.trim().replace(/^.*#token=/, "") ?? "";
        if (!/^[!-~]+$/.test(token))
          throw new UsageError("Set CARDROOM_TOKEN to your team's link, or to its part after #token=.");
        const { role, name } = await ask<CourseView>(server, token, "course");
        const team = givenTeam ?? (role === "team" ? name : undefined);
        if (team === undefined)
          throw new UsageError("This is a staff token, so say with --team whom to upload for.");

        const form = await formOf(submission, team);
        form.append("kind", kind);
        const { id } = await ask<{ id: number }>(
          server,
          token,
          `teams/${encodeURIComponent(team)}/submissions`,
          form,
        );
        job.notice(`Upload ${id} is safe on the server. Waiting for its verdict.`);
        for (let shownPlace: number | undefined; ; await sleep(POLL_MS)) {
          const upload = await ask<UploadView>(server, token, `submissions/${id}`);
          if (!["queued", "running"].includes(upload.status)) {
            return { json: upload, text: () => showUpload(upload), isAgainst: upload.status !== "qualified" };
          }
          if (upload.place !== undefined && upload.place !== shownPlace)
            job.notice(`It is number ${upload.place} in the queue.`);
          shownPlace = upload.place;
        }
      }),
  );
