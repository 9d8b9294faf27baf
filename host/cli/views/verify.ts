import { showScore } from "../../base/decimal.js";
import { plural } from "../../base/show.js";
import type { Verification } from "../../contest/verification/findings.js";
import { green, indent, lines, paragraphs, red, safeLine } from "../text.js";

export function showVerification(run: string, result: Verification): string {
  const { verified, refereed, played, takenAsGiven, differences, differenceCount, regrades } = result;
  const unlisted = differenceCount - differences.length;
  return paragraphs(
    verified
      ? green(safeLine(`${run} is verified: its bundles, games and standings agree.`))
      : lines(
          red(safeLine(`${run} is not verified: ${plural(differenceCount, "difference")}.`)),
          ...differences.map(({ message }) => indent(safeLine(message))),
          unlisted > 0 && indent(`And ${unlisted.toLocaleString("en-US")} more.`),
        ),
    refereed > 0 &&
      lines(
        `Refereed again from the moves: ${plural(refereed, "game")}. Played again by the players: ${plural(played, "game")}.`,
        takenAsGiven > 0 &&
          `Taken as given, for a fault then or now that depends on the machine (CPU time, memory or the stack): ${plural(takenAsGiven, "game")}.`,
        ...regrades.map(({ number, team, score }) =>
          safeLine(
            `Regrade ${number}: ${team} ${score === null ? "is disqualified" : `scores ${showScore(score)}`}.`,
          ),
        ),
      ),
  );
}
