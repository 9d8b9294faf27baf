import { Command, CommanderError } from "commander";
import { messageOf } from "../../sandbox/host-error.js";
import { UsageError } from "../base/usage-error.js";
import { VERSION } from "../base/version.js";
import { GameError } from "../engine/game-error.js";
import { backup } from "./commands/backup.js";
import { check } from "./commands/check.js";
import { collusion } from "./commands/collusion.js";
import { compare } from "./commands/compare.js";
import { doctor } from "./commands/doctor.js";
import { gameTypes } from "./commands/game-types.js";
import { grades } from "./commands/grades.js";
import { init } from "./commands/init.js";
import { newGame } from "./commands/new-game.js";
import { play } from "./commands/play.js";
import { qualify } from "./commands/qualify.js";
import { regrade } from "./commands/regrade.js";
import { remote } from "./commands/remote.js";
import { remoteTest } from "./commands/remote-test.js";
import { replay } from "./commands/replay.js";
import { serve } from "./commands/serve.js";
import { similar } from "./commands/similar.js";
import { submit } from "./commands/submit.js";
import { testGame } from "./commands/test-game.js";
import { tournament } from "./commands/tournament.js";
import { verify } from "./commands/verify.js";
import { worker } from "./commands/worker.js";
import { EXIT } from "./exit.js";
import { jsonFlag, logLevelFlag } from "./flags.js";
import { safe, toJson } from "./text.js";
import { gradescopeFailure } from "./views/gradescope.js";

const EXIT_STATUS = `
Exit status:
  0  success
  1  a submission was rejected, failed or faulted, or verify, test-game or remote-test found something wrong
  2  wrong usage, settings or paths
  3  Cardroom, the game or the machine failed`;

const program = new Command("cardroom")
  .description("Runs a course's game tournament: checks, sandboxes, qualifies and ranks TypeScript players.")
  .version(VERSION)
  .addHelpText("after", EXIT_STATUS)
  .configureOutput({ outputError: (text, write) => write(safe(text)) })
  .showHelpAfterError("(add --help for the usage)")
  .exitOverride();

const COMMANDS = [
  init,
  check,
  qualify,
  play,
  compare,
  tournament,
  replay,
  verify,
  collusion,
  regrade,
  grades,
  similar,
  worker,
  serve,
  submit,
  backup,
  newGame,
  testGame,
  gameTypes,
  remote,
  remoteTest,
  doctor,
];

for (const command of COMMANDS) {
  program.addCommand(command.copyInheritedSettings(program).addOption(jsonFlag()).addOption(logLevelFlag()));
}

/** Says what went wrong, and gives the exit status. */
export function fail(error: unknown): number {
  // Commander has printed its own message, or the help that was asked for.
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.success : EXIT.usage;
  const isUsage = error instanceof UsageError;
  const next = error instanceof GameError ? "test-game may show more." : "Add --log-level debug for details.";
  const advice = isUsage ? "" : `\nNo team is at fault. ${next}`;
  process.stderr.write(`error: ${safe(messageOf(error))}${advice}\n`);
  return isUsage ? EXIT.usage : EXIT.host;
}

export async function runProgram(args: string[]): Promise<void> {
  await program.parseAsync(args, { from: "user" }).catch((error: unknown) => {
    process.exitCode = fail(error);
    const isForGradescope =
      program.args[0] === qualify.name() && qualify.getOptionValue("format") === "gradescope";
    if (process.exitCode !== EXIT.success && isForGradescope)
      process.stdout.write(`${toJson(gradescopeFailure(messageOf(error)))}\n`);
  });
}
