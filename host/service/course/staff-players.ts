// The house players that staff upload. Unlike the game's own, no team can copy them.
import { basename } from "node:path";
import { moduleNameOf, sameName } from "../../../validator/intake/names.js";
import { type NamedFile, submissionOf } from "../../../validator/intake/submission.js";
import { compareText } from "../../base/lists.js";
import { retryUntilDone } from "../../base/retry.js";
import { UsageError } from "../../base/usage-error.js";
import { practiceScore } from "../../contest/gauntlet/practice.js";
import { Examiner } from "../../contest/qualification/examiner.js";
import { QUALIFICATION_SEED, suiteOf } from "../../contest/qualification/suite.js";
import { exclusionOf, reasonWithPlace } from "../../contest/tournament/exclusion.js";
import { compile } from "../../players/compile.js";
import { asHouseName, HOUSE_PREFIX } from "../../players/house.js";
import type { Player } from "../../players/player.js";
import type { Pool } from "../../runner/pool.js";
import type { Share } from "../../runner/share.js";
import type { Course } from "./course.js";
import { withSafeNames } from "./file-names.js";
import type { StaffPlayer } from "./store/house-players.js";
import { type Actor, Refused } from "./types.js";

/** It is named after its main module. */
export async function compileStaffPlayer(
  course: Course,
  uploaded: readonly NamedFile[],
  validators: Share,
): Promise<Player> {
  const files = withSafeNames(uploaded);
  // A submodule's name begins with the main module's, which is therefore the shortest.
  const [stem = "house"] = files
    .flatMap(({ name }) => moduleNameOf(basename(name)) ?? [])
    .sort((a, b) => a.length - b.length || compareText(a, b));
  const compiled = await compile(course.game, submissionOf(stem, files), undefined, validators);
  const { player } = compiled;
  const exclusion = exclusionOf(stem, compiled);
  if (!player)
    throw new UsageError(`That player is rejected. ${exclusion ? reasonWithPlace(exclusion) : ""}`);
  if (course.game.housePlayers.some((name) => sameName(name, player.team)))
    throw new UsageError(`The game has a house:${player.team} already. Give the main module another name.`);
  return { ...player, team: HOUSE_PREFIX + player.team };
}

export function addStaffPlayer(course: Course, actor: Actor, player: Player, isForPractice: boolean): void {
  const name = course.housePlayers.player(player.team)?.team ?? player.team;
  course.act(actor, "house player", () => {
    course.housePlayers.add(
      { name, addedAt: new Date().toISOString(), isForPractice },
      { ...player, team: name },
    );
    return { detail: `${name} is uploaded` };
  });
}

export function removeStaffPlayer(course: Course, actor: Actor, name: string): void {
  const { house, grades } = course.settings;
  if (!course.housePlayers.player(name)) throw new Refused("not-found", `The staff have no player ${name}.`);
  if ([...house, asHouseName(grades.anchor ?? "")].some((used) => sameName(used, name)))
    throw new Refused("conflict", `The settings use ${name}. Take it out of them first.`);
  course.act(actor, "house player", () => {
    course.housePlayers.remove(name);
    return { detail: `${name} is removed` };
  });
}

/** Those that teams may play against. */
export const practiceOpponents = ({ housePlayers }: Course): StaffPlayer[] =>
  housePlayers.all().filter(({ isForPractice, verdict }) => isForPractice && verdict?.reason === null);

/** Qualifies each of them, and again whenever the settings change, since an anchor that faults leaves a tournament without grades. */
export class StaffPlayerVerdicts {
  private readonly stopping = new AbortController();
  private working: Promise<void> | undefined;

  constructor(
    private readonly course: Course,
    private readonly pool: Pool,
  ) {}

  start(): void {
    this.course.on("change", () => this.advance());
    this.advance();
  }

  async close(): Promise<void> {
    this.stopping.abort();
    await this.working;
  }

  private advance(): void {
    const { signal } = this.stopping;
    if (signal.aborted) return;
    this.working ??= retryUntilDone(
      () => this.giveAll(),
      signal,
      (error) => this.pool.log.error({ err: error }, "a house player could not be qualified"),
    ).finally(() => (this.working = undefined));
  }

  private async giveAll(): Promise<void> {
    const { course, stopping } = this;
    const due = (): StaffPlayer | undefined =>
      course.housePlayers
        .all()
        .find(({ verdict }) => verdict?.settingsVersion !== course.settingsSource.version);
    for (let next = due(); next; next = due()) {
      const player = course.housePlayer(next.name);
      const verdict = await this.pool.withShare(
        { priority: "slowUpload", signal: stopping.signal },
        (share) => verdictOn(course, player, share),
      );
      course.housePlayers.saveVerdict(next, verdict);
    }
  }
}

async function verdictOn(course: Course, player: Player, share: Share): Promise<StaffPlayer["verdict"]> {
  const { game, settings } = course;
  const { version: settingsVersion } = course.settingsSource;
  const exam = {
    game,
    suite: suiteOf(game, settings),
    seed: QUALIFICATION_SEED,
    budgetMs: settings.qualificationMs,
  };
  const examination = await new Examiner(exam, player, share).examine();
  const exclusion = exclusionOf(player.team, { player, diagnostics: [], examination });
  if (exclusion) return { settingsVersion, reason: reasonWithPlace(exclusion) };
  return { settingsVersion, reason: null, practice: await practiceScore(game, settings, player, share) };
}
