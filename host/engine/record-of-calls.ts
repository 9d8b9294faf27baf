// The hand record of a game that has none of its own. It shows the calls that it is given, and nothing of the deal.
import type { Signature } from "../../validator/game/types.js";
import { listed, spell } from "../base/show.js";
import { isSameAsJson } from "./data.js";
import type { Call, CallRecord, HandRecord } from "./game.js";
import type { Transcript } from "./transcript.js";

type Signatures = Readonly<Record<string, Signature>>;

export function recordOfCalls(signatures: Signatures, { calls, seats }: Transcript): HandRecord {
  const lines: HandRecord["lines"] = [];
  const unmarked = new Set(seats.filter(({ fault }) => fault).map(({ seat }) => seat));
  /** The seats that the last line's notification went to. */
  let told: { call: CallRecord; hearers: number[] } | undefined;

  for (const call of calls) {
    const { seat, routine, result, standIn } = call;
    if (standIn && unmarked.delete(seat)) lines.push({ faultOf: seat });
    const text = showCall(signatures, call);
    if (signatures[routine]?.answer) {
      lines.push({ seat, cells: [spell(result) + (standIn ? ", by a stand-in" : ""), text] });
      continue;
    }
    const joins = told && "remark" in (lines.at(-1) ?? {}) && isSameNews(told.call, call);
    const hearers = joins && told && !told.hearers.includes(seat) ? [...told.hearers, seat] : [seat];
    if (hearers.length > 1) lines.pop();
    told = { call, hearers };
    lines.push({ remark: `${showHearers(hearers, seats.length)} ${text}.` });
  }
  return { opening: [], columns: ["Answer", "Question"], align: "ll", lines };
}

const isSameNews = (a: Call, b: Call): boolean => a.routine === b.routine && isSameAsJson(a.args, b.args);

function showHearers(hearers: readonly number[], seats: number): string {
  if (hearers.length === seats) return "All are told";
  return hearers.length === 1
    ? `Seat ${hearers.join()} is told`
    : `Seats ${listed(hearers.map(String))} are told`;
}

function showCall(signatures: Signatures, { routine, args }: Call): string {
  const parameters = signatures[routine]?.parameters ?? [];
  return `${routine}(${args.map((value, index) => `${parameters[index]?.name ?? "?"}: ${spell(value)}`).join(", ")})`;
}
