import { Command, Option } from "commander";
import { secondsIn } from "../../base/duration.js";
import { STANDARD_TERMS } from "../../service/tables/terms.js";
import { count, memoryFlag, nonEmpty, type OutputFlags, port, queueFlag, workersFlag } from "../flags.js";
import { respond } from "../respond.js";
import { columns, indent, lines, paragraphs, safeLine } from "../text.js";

interface ServeFlags extends OutputFlags {
  data?: string;
  game?: string;
  host: string;
  port: number;
  demo?: boolean;
  queue?: string;
  trustProxy?: string;
  tables?: boolean;
  maxTables: number;
  turnTime: string;
}

export const serve = new Command("serve")
  .summary("run the course service")
  .description("Serves a course: teams upload in a browser, and staff run the tournament and export grades.")
  .option("--data <folder>", "where the course is kept (default: ./cardroom-data)", nonEmpty)
  .option("--port <number>", "0 takes a free one", port, 8080)
  .option("--host <address>", "the address to listen on", nonEmpty, "127.0.0.1")
  .addOption(
    new Option(
      "--trust-proxy [addresses]",
      "take visitors' addresses from the proxy there (without a value: on this machine)",
    )
      .preset("loopback")
      .argParser(nonEmpty),
  )
  .option("--demo", "load the sample class, by default into a temporary folder, and let guests play")
  .option("--tables", "let guests, who need only a name, play at the live tables")
  .option(
    "--max-tables <count>",
    "how many live tables there may be at once",
    count,
    STANDARD_TERMS.maxTables,
  )
  .option(
    "--turn-time <duration>",
    "what a person at a live table has for a move",
    `${STANDARD_TERMS.turnMs / 1000}s`,
  )
  .addOption(
    new Option(
      "--game <name-or-folder>",
      "a new course's game, or the mended folder of this one's",
    ).argParser(nonEmpty),
  )
  .addOption(workersFlag())
  .addOption(memoryFlag())
  .addOption(queueFlag("have `cardroom worker` play tournaments, through this Redis or Valkey server"))
  .addHelpText(
    "after",
    "\nThe staff's token is CARDROOM_STAFF_TOKEN, or else is made and shown at the first start.",
  )
  .action((flags: ServeFlags) =>
    respond(flags, async (job) => {
      // The other commands should not wait for the server's libraries to load.
      const { startServing } = await import("../../service/http/serve.js");
      const staffToken = process.env.CARDROOM_STAFF_TOKEN || undefined;
      const { url, data, tablesUrl, links, warnings, close } = await startServing({
        ...flags,
        game: flags.game === undefined ? undefined : job.game,
        staffToken,
        tableTerms: { maxTables: flags.maxTables, turnMs: 1000 * secondsIn(flags.turnTime, "--turn-time") },
        pool: job.pool,
      });
      for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => void close());
      for (const warning of warnings) job.notice(`warning: ${warning}`);
      return {
        json: { url, data, tablesUrl, links },
        text: () =>
          paragraphs(
            safeLine(`Cardroom is at ${url}, and keeps its course in ${data}. Ctrl-C stops it.`),
            tablesUrl && safeLine(`Anyone can play at ${tablesUrl}`),
            links.length > 0 &&
              lines(
                "Links to sign in. They are shown only now:",
                indent(
                  lines(
                    ...columns(
                      links.map(({ name, link }) => [name, link]),
                      "ll",
                    ),
                  ),
                ),
              ),
          ),
      };
    }),
  );
