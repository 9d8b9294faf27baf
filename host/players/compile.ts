import type { Clock } from "../../sandbox/types.js";
import type { Submission } from "../../validator/intake/submission.js";
import type { Diagnostic, Validation } from "../../validator/types.js";
import type { ValidationRequest } from "../../validator/validator.js";
import type { Game } from "../engine/game.js";
import { builtInGames } from "../games/registry.js";
import { type Player, playerOf } from "./player.js";

export interface Compiled {
  /** null if the main module cannot be told. */
  team: string | null;
  diagnostics: Diagnostic[];
  /** Present if the submission is accepted. */
  player?: Player;
}

/** The one way from a submission to a player. `team` settles which file is the main module. */
export async function compile(
  game: Game,
  submission: Submission,
  team: string | undefined,
  validator: { validate(request: ValidationRequest): Promise<Validation> },
): Promise<Compiled> {
  const { accepted, ...verdict } = await validator.validate({ submission, team, contract: game.contract });
  if (!accepted)
    return { ...verdict, diagnostics: ofAnotherGame(game, verdict.diagnostics) ?? verdict.diagnostics };
  const { bundle, sourceHash, sourceFolder } = accepted;
  return { ...verdict, player: { ...playerOf(verdict.team ?? "", bundle, sourceHash), sourceFolder } };
}

/** All else that is wrong with a player of another game follows from that, and would mislead. */
function ofAnotherGame(game: Game, diagnostics: readonly Diagnostic[]): Diagnostic[] | undefined {
  if (!diagnostics.some(({ code }) => code === "forbidden-import")) return undefined;
  for (const other of builtInGames().filter(
    ({ contract }) => contract.parameterModule !== game.contract.parameterModule,
  )) {
    const found = diagnostics.find(
      ({ code, message }) => code === "forbidden-import" && message.includes(other.contract.parameterModule),
    );
    const advice = `That is the module of ${other.title}, but the game here is ${game.title}. To play ${other.title} on the command line, add --game ${other.name}.`;
    if (found) return [{ ...found, advice }];
  }
  return undefined;
}

/** A player is compiled once for both clocks, and the warning about the virtual one holds only on the CPU's. */
export const diagnosticsOn = (clock: Clock, diagnostics: readonly Diagnostic[]): Diagnostic[] =>
  diagnostics.filter(({ code }) => clock === "cpu" || code !== "virtual-clock");
