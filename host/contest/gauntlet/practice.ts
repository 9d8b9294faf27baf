import { at, compareText } from "../../base/lists.js";
import type { Game } from "../../engine/game.js";
import { allHousePlayers, isHouseName } from "../../players/house.js";
import type { Player } from "../../players/player.js";
import type { Runner } from "../../runner/types.js";
import { conditionsOf, type Settings } from "../settings/settings.js";
import type { TournamentResult } from "../tournament/result.js";
import { playGauntlet } from "./gauntlet.js";
import { Scorecard } from "./scorecard.js";

const SEED = "practice";
const DEALS = 32;

type Row = TournamentResult["standings"][number];
type Unranked = Omit<Row, "rank" | "isAheadOfNext">;

/** Scores players against the house players, all on the same deals. A fault costs only its game. */
export class Practice {
  /** The house players' own scores, which are the same beside every team's. */
  private house: { settings: Settings; rows: Unranked[] } | undefined;

  constructor(private readonly game: Game) {}

  /** The player among the house players, the best first. */
  async standings(settings: Settings, player: Player, runner: Runner): Promise<Row[]> {
    const own = await this.score(settings, player, runner);
    if (this.house?.settings === settings) return ranked([own, ...this.house.rows]);
    const rows: Unranked[] = [];
    for (const other of allHousePlayers(this.game)) rows.push(await this.score(settings, other, runner));
    this.house = { settings, rows };
    return ranked([own, ...rows]);
  }

  private async score(settings: Settings, player: Player, runner: Runner): Promise<Unranked> {
    const { game } = this;
    const conditions = conditionsOf(game, settings, { keepConsole: false });
    const gauntlet = {
      seed: SEED,
      deals: DEALS,
      tableSizes: settings.tableSizes,
      field: allHousePlayers(game),
    };
    const scorecard = new Scorecard();
    for await (const { outcomes } of playGauntlet(runner, conditions, gauntlet, [player]))
      scorecard.add(at(outcomes, 0));
    return { team: player.team, ...scorecard.score };
  }
}

/** So few deals separate two players only if their intervals do not meet. */
function ranked(unranked: readonly Unranked[]): Row[] {
  const rows = unranked.toSorted((a, b) => b.score - a.score || compareText(a.team, b.team));
  return rows.map((row, index) => ({
    ...row,
    rank: 1 + rows.findIndex(({ score }) => score === row.score),
    isAheadOfNext: index === rows.length - 1 ? null : row.low > at(rows, index + 1).high,
    ...(isHouseName(row.team) && { house: true as const }),
  }));
}
