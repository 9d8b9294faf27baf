// As `auditJournal` does for a tournament's own games.
import { plural } from "../../base/show.js";
import { dealEntrySchema } from "../regrade/format.js";
import { Regrade } from "../regrade/regrade.js";
import type { RegradeFolder } from "../regrade/regrade-folder.js";
import { gamesThrough } from "../gauntlet/gauntlet.js";
import type { Attempt } from "../tournament/attempt.js";
import { type AuditOptions, checkResult, withSoundShape } from "./audit.js";
import type { Findings } from "./findings.js";
import { type LabelledGame, parseJson, type Selection, selectionOf } from "./recorded-line.js";
import { fieldDifferences } from "./saved-result.js";

/** For a regrade that was played to its end. Gives the games that are to be played again. */
export async function auditRegrade(
  folder: RegradeFolder,
  attempt: Attempt,
  findings: Findings,
  isSampled: AuditOptions["isSampled"],
): Promise<Selection[]> {
  const { run, journal, number, manifest } = folder;
  const { team } = manifest.player;
  const regrade = new Regrade(run, attempt, team, manifest.seed);
  const total = gamesThrough(regrade.gauntlet, regrade.gauntlet.deals);
  const report = (message: string): void => findings.add({ kind: "journal", message, team });
  const selections: Selection[] = [];

  function gamesInText(text: string): LabelledGame[] {
    const { deal = 0, games = [] } = parseJson(text, dealEntrySchema) ?? {};
    return games.map((stored, index) => ({
      ...regrade.recordedGame(deal, stored),
      label: `Game ${regrade.gameNumber(deal, index + 1)} of regrade ${number}`,
    }));
  }

  for await (const line of journal.inspect()) {
    const entry = parseJson(line.text, dealEntrySchema);
    const where = `Line ${line.number} of the journal of regrade ${number}`;
    if (!entry || !regrade.isNext(entry)) {
      report(
        `${where} ${entry ? "is not the deal that its seed has next" : "is damaged, and cannot be read"}.`,
      );
      return selections;
    }
    if (!line.isIntact) report(`${where} has been changed: it does not match its checksum.`);
    regrade.scorecard.add(entry.games.map(withSoundShape));
    const places = gamesInText(line.text).flatMap((game, place) => {
      checkResult(run, game, findings);
      return regrade.isDisqualified || isSampled(total) ? [place] : [];
    });
    if (places.length > 0) selections.push(selectionOf(journal, line, places, gamesInText));
  }

  const { deals } = regrade.scorecard;
  if (!regrade.isOver) {
    report(
      `The journal of regrade ${number} ends after ${plural(deals, "deal")} of ${regrade.gauntlet.deals}.`,
    );
    return selections;
  }
  findings.regrades.push({
    number,
    team,
    score: regrade.isDisqualified ? null : regrade.scorecard.score.score,
  });
  if (regrade.isDisqualified && manifest.counted)
    report(`Regrade ${number} counts, but ${team} has more faults in it than are allowed.`);
  const fields = ["score", "low", "high", "games", "faults"];
  for (const difference of fieldDifferences(
    `Regrade ${number}`,
    manifest.result ?? {},
    regrade.scorecard.score,
    fields,
    team,
  ))
    findings.add(difference);
  return selections;
}
