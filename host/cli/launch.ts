// Runs the program as the whole of this process.
import { fail, runProgram } from "./program.js";

// A reader such as `head` may leave before the output ends.
process.stdout.on("error", (error: NodeJS.ErrnoException) =>
  process.exit(error.code === "EPIPE" ? undefined : fail(error)),
);
// There is nowhere left to say that stderr has failed, and the work may well succeed.
process.stderr.on("error", () => undefined);
process.on("uncaughtException", (error) => process.exit(fail(error)));

await runProgram(process.argv.slice(2));
