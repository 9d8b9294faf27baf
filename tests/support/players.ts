import { sevens } from "./built-in.js";
import { playerOf } from "../../host/players/player.js";
import { submissionAt } from "../../validator/intake/submission.js";
import { file } from "./files.js";
import { cachingValidator, inProcessValidator, play } from "./pool.js";

/** A correct Sevens player, which the tests break in many ways. Its markers are places to insert code. */
export const CORRECT = `import { GameNumRepBase, GameSpecialNum } from "MCPParam";

const permitted = new Map<string, number[]>();
const hand: [string, string][] = [];
let prizes = [0, 0, 0];
let total = 0;
let me = 0;
/* load */

function prize(n: number) {
  const multiple = n % GameSpecialNum === 0;
  const digit = [...Math.abs(n).toString(GameNumRepBase)].some((d) => d === String(GameSpecialNum));
  return multiple && digit ? prizes[2] : multiple ? prizes[0] : digit ? prizes[1] : 0;
}
const merit = (value: number): number => prize(total + value);

export function InitGame(players: number, id: number) { me = id; /* start */ }
export function InitScoreValues(symbol: string, a: number, b: number) { permitted.set(symbol, [a, b]); }
export function InitSuitColor(suit: string, colour: string) { /* colour */ }
export function InitRewardPoints(a: number, b: number, c: number) { prizes = [a, b, c]; }
export function DealToPlayer(symbol: string, suit: string) { hand.push([symbol, suit]); }
export function DealToTable(symbol: string, suit: string, value: number) { total += value; }
export function InformPlay(id: number, symbol: string, suit: string, value: number) {
  /* inform */
  if (id !== me) total += value;
}
export function PlayCard() {
  /* play */
  const moves = hand.flatMap(([symbol], at) => permitted.get(symbol)!.map((value) => ({ at, value, merit: merit(value) })));
  const { at, value } = moves.reduce((best, move) => (move.merit > best.merit ? move : best));
  const [[CardSymbol, CardSuit]] = hand.splice(at, 1);
  total += value;
  const play = { CardSymbol, CardSuit, ScoreValue: value, TableScore: total, Reward: prize(total) };
  /* answer */
  return play;
}
`;

export function replacing(from: string, to: string, source = CORRECT) {
  if (!source.includes(from)) throw new Error(`The player has no ${from}`);
  return source.replace(from, () => to);
}

type Marker = "load" | "start" | "colour" | "inform" | "play" | "answer";

export const inserting = (marker: Marker, code: string, source = CORRECT) =>
  replacing(`/* ${marker} */`, code, source);

export const preferring = (merit: string, source = CORRECT) =>
  replacing("=> prize(total + value)", `=> ${merit}`, source);

/** Rules of Sevens for the tests that need many games, and nothing of what is played in them. */
export const SHORT_GAMES = { handSize: 3 };

/** It fails few scenarios, which is far quicker than failing all. */
export const FAILS_AT_FULL_TABLES = inserting("start", 'if (players > 19) throw new Error("full");');

/** It throws in seat 1 of one deal, which it knows by its first random number, and so it passes qualification. */
export async function faultingIn(dealSeed: string, source = CORRECT) {
  const probe = file("T11.ts", inserting("load", "console.log(Math.random());"));
  const { seats } = await play([probe, "house:random"], { seed: dealSeed });
  return inserting("load", `if (Math.random() === ${seats[0].console[0]}) throw new Error("rare");`, source);
}

export const lineOf = (source: string, text: string) =>
  source.split("\n").findIndex((line) => line.includes(text)) + 1;

/** Validates in the test's own process, which is quicker. */
export const validated = (path: string, team?: string) =>
  inProcessValidator.validate({ submission: submissionAt(path), team, contract: sevens.contract });

export async function compiled(source: string, team = "T11") {
  const submission = submissionAt(file(`${team}.ts`, source));
  const { accepted, diagnostics } = await cachingValidator.validate({
    submission,
    contract: sevens.contract,
  });
  if (!accepted) throw new Error(`The test's player is rejected: ${JSON.stringify(diagnostics)}`);
  return playerOf(team, accepted.bundle, accepted.sourceHash);
}
