import { Command } from "commander";
import { runDoctor } from "../../api/doctor.js";
import { EXIT } from "../exit.js";
import type { OutputFlags } from "../flags.js";
import { respond } from "../respond.js";
import { showDoctor } from "../views/doctor.js";

export const doctor = new Command("doctor")
  .summary("say what this machine has and lacks")
  .description(
    "Tries Node, isolated-vm, SQLite and bubblewrap, and gives the remedy for each that falls short.",
  )
  .action(async (flags: OutputFlags) => {
    const result = runDoctor();
    await respond(flags, () => ({ json: result, text: () => showDoctor(result) }));
    if (!result.canPlay) process.exitCode = EXIT.host;
  });
