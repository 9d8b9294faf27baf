import { at, compareText } from "../../base/lists.js";
import type { Game } from "../../engine/game.js";
import { allHousePlayers, houseField, isHouseName } from "../../players/house.js";
import type { Player } from "../../players/player.js";
import type { Share } from "../../runner/share.js";
import { conditionsOf, type Settings } from "../settings/settings.js";
import { chooseMode } from "../tournament/rehearsal.js";
import type { TournamentResult } from "../tournament/result.js";
import { type Gauntlet, playGauntlet } from "./gauntlet.js";
import { type CandidateGame, type Review, reviewOf } from "./review.js";
import { Scorecard } from "./scorecard.js";

const SEED = "practice";
const DEALS = 32;
/** V8 is still compiling the player in these, so they are not timed. */
const WARMING_DEALS = 16;

type Row = TournamentResult["standings"][number];
type Unranked = Omit<Row, "rank" | "isAheadOfNext">;

export interface PracticeResult {
  /** The player among the house players, the best first. */
  standings: Row[];
  /** In the contexts that a tournament would give it. That is often a tenth of what qualification measures. */
  cpuMsPerDeal: number;
  review: Review;
}

/** Scores players against the house players, all on the same deals. A fault costs only its game. */
export class Practice {
  /** The house players' own scores, which are the same beside every team's. */
  private house: { settings: Settings; rows: Promise<Unranked[]> } | undefined;

  constructor(private readonly game: Game) {}

  async of(settings: Settings, player: Player, share: Share): Promise<PracticeResult> {
    const conditions = conditionsOf(this.game, settings, { keepConsole: false });
    const rehearsed = { ...player, mode: await chooseMode(share, conditions, player, settings.tableSizes) };
    const { row, cpuMsPerDeal, games } = await practise(this.game, settings, rehearsed, share);
    const review = await reviewOf(share, conditions, gauntletOf(this.game, settings), rehearsed, games);
    return { standings: ranked([row, ...(await this.houseRows(settings, share))]), cpuMsPerDeal, review };
  }

  /** If another upload's practice has begun them it waits, and begins anew only if that one is stopped. */
  private async houseRows(settings: Settings, share: Share): Promise<Unranked[]> {
    const begun = this.house?.settings === settings && (await this.house.rows.catch(() => undefined));
    if (begun) return begun;
    this.house = { settings, rows: rowsOf(this.game, settings, houseField(this.game), share) };
    return this.house.rows;
  }
}

/** One player's row, by itself. */
export async function practiceScore(
  game: Game,
  settings: Settings,
  player: Player,
  share: Share,
): Promise<Row> {
  return at(ranked(await rowsOf(game, settings, [player], share)), 0);
}

/** All of them, with the starter. */
export async function houseStandings(
  game: Game,
  settings: Settings,
  deals: number,
  share: Share,
): Promise<Row[]> {
  return ranked(await rowsOf(game, settings, allHousePlayers(game), share, deals));
}

async function rowsOf(
  game: Game,
  settings: Settings,
  players: readonly Player[],
  share: Share,
  deals = DEALS,
): Promise<Unranked[]> {
  const rows: Unranked[] = [];
  for (const player of players) rows.push((await practise(game, settings, player, share, deals)).row);
  return rows;
}

function gauntletOf(game: Game, { tableSizes }: Settings, deals = DEALS): Gauntlet {
  return { seed: SEED, deals, tableSizes, field: houseField(game) };
}

async function practise(
  game: Game,
  settings: Settings,
  player: Player,
  share: Share,
  deals = DEALS,
): Promise<{ row: Unranked; cpuMsPerDeal: number; games: CandidateGame[] }> {
  const conditions = conditionsOf(game, settings, { keepConsole: false });
  const gauntlet = gauntletOf(game, settings, deals);
  const games: CandidateGame[] = [];
  const scorecard = new Scorecard();
  let timedMs = 0;
  for await (const { deal, outcomes, cpuMs } of playGauntlet(share, conditions, gauntlet, [player])) {
    scorecard.add(at(outcomes, 0));
    games.push(...at(outcomes, 0).map((outcome, index) => ({ deal, seat: index + 1, outcome })));
    if (deal > WARMING_DEALS) timedMs += at(cpuMs, 0);
  }
  return {
    row: { team: player.team, ...scorecard.score },
    cpuMsPerDeal: timedMs / (deals - WARMING_DEALS),
    games,
  };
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
