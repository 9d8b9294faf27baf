import type { CallRecord, HandRecord } from "cardroom/game";
import { times } from "../../base/lists.js";
import { showRewards, showValues } from "./notation.js";
import type { Deal, Play, Player, Rewards } from "./types.js";

const COLUMNS = ["Card", "Counts", "Total", "Reward", "Points"];

export function handRecord(deal: Deal, calls: readonly CallRecord[]): HandRecord {
  const firstPlay = calls.findIndex(({ routine }) => routine === "PlayCard");
  return {
    opening: opening(deal, calls.slice(0, firstPlay)),
    columns: COLUMNS,
    lines: linesOf(calls.slice(firstPlay)),
  };
}

function told<Name extends keyof Player>(
  calls: readonly CallRecord[],
  routine: Name,
  seat = 1,
): Parameters<Player[Name]>[] {
  const matching = calls.filter((call) => call.routine === routine && call.seat === seat);
  return matching.map(({ args }) => args as Parameters<Player[Name]>);
}

function opening(
  { constants, seats, informSelf, opening: acts }: Deal,
  calls: readonly CallRecord[],
): HandRecord["opening"] {
  const firstCard = acts.findIndex(({ kind }) => kind === "hands" || kind === "table");
  const announcesLate = acts.slice(firstCard).some(({ kind }) => kind !== "hands" && kind !== "table");
  const notes = [
    ...(informSelf ? ["each player is told of its own plays"] : []),
    ...(announcesLate ? ["cards are dealt before all is announced"] : []),
  ];
  const facts: HandRecord["opening"] = [
    ["Special", `${constants.GameSpecialNum}, in base ${constants.GameNumRepBase}`],
    ["Rewards", told(calls, "InitRewardPoints").map(showRewards).join()],
    ["Values", told(calls, "InitScoreValues").map(showSymbol).join("  ")],
    [
      "Colours",
      told(calls, "InitSuitColor")
        .map(([suit, colour]) => `${suit}=${colour}`)
        .join("  "),
    ],
    ["Notes", notes.join("; ")],
    ...times(seats, (index): [string, string] => [
      `Hand ${index + 1}`,
      told(calls, "DealToPlayer", index + 1)
        .map((card) => card.join(""))
        .join(" "),
    ]),
    ["Table", told(calls, "DealToTable").map(showTableCard).join(", ")],
  ];
  return facts.filter(([, text]) => text !== "");
}

function linesOf(calls: readonly CallRecord[]): HandRecord["lines"] {
  const points = new Map<number, number>();
  const faulted = new Set<number>();
  return calls.flatMap((call): HandRecord["lines"] => {
    const { seat, routine, result, standIn } = call;
    if (routine !== "PlayCard") return remarksOn(call).map((remark) => ({ remark }));
    const isFirstStandIn = standIn && !faulted.has(seat);
    if (standIn) faulted.add(seat);
    const { CardSymbol, CardSuit, ScoreValue, TableScore, Reward } = result as Play;
    points.set(seat, (points.get(seat) ?? 0) + (standIn ? 0 : Reward));
    const earned = standIn ? "stand-in" : Reward === 0 ? "" : `${Reward > 0 ? "+" : ""}${Reward}`;
    return [
      ...(isFirstStandIn ? [{ faultOf: seat }] : []),
      {
        seat,
        cells: [CardSymbol + CardSuit, `${ScoreValue}`, `${TableScore}`, earned, `${points.get(seat) ?? 0}`],
      },
    ];
  });
}

/** What the dealer does during play. Announcements go to every seat, so seat 1's stand for all. */
function remarksOn(call: CallRecord): string[] {
  return [
    ...told([call], "DealToPlayer", call.seat).map((card) => `Seat ${call.seat} is dealt ${card.join("")}.`),
    ...told([call], "DealToTable").map((card) => `The table is dealt ${showTableCard(card)}.`),
    ...told([call], "InitScoreValues").map(
      ([symbol, ...values]) => `${symbol} now counts ${showValues(values)}.`,
    ),
    ...told([call], "InitRewardPoints").map((rewards: Rewards) => `Rewards are now ${showRewards(rewards)}.`),
  ];
}

function showSymbol([symbol, first, second]: Parameters<Player["InitScoreValues"]>): string {
  return `${symbol}=${first === second ? first : `${first}/${second}`}`;
}

function showTableCard([symbol, suit, value]: Parameters<Player["DealToTable"]>): string {
  return `${symbol}${suit} as ${value}`;
}
