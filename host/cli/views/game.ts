import type { HandRecord } from "../../engine/game.js";
import { at, ofSeat, sum } from "../../base/lists.js";
import { showMs } from "../../base/show.js";
import { noteOnSubstitutes } from "../../engine/substitutes.js";
import type { FunctionTime, GameReport, Transcript } from "../../engine/transcript.js";
import { bold, columns, dim, indent, lines, paragraphs, red, safeLine, grid } from "../text.js";
import { showFault } from "./fault.js";

const FUNCTIONS_SHOWN = 15;

export function showGame(report: GameReport): string {
  const { seats, seed } = report.transcript;
  const results = seats
    .toSorted((a, b) => a.rank - b.rank)
    .map(({ rank, seat, team, points, usedMs, fault }) => [
      `${rank}`,
      `${seat}`,
      team,
      `${points}`,
      ...(usedMs === undefined ? [] : [`${usedMs.toFixed(1)} ms`]),
      fault?.kind ?? "",
    ]);
  const isTimed = seats.some(({ usedMs }) => usedMs !== undefined);
  const note = noteOnSubstitutes(report.transcript);
  const consoles = seats.filter(({ console }) => console.length > 0);
  return paragraphs(
    `${bold("Seed")} ${safeLine(seed)}`,
    showHandRecord(report),
    grid(
      ["Rank", "Seat", "Player", "Points", ...(isTimed ? ["Time"] : []), ""],
      results,
      isTimed ? "rrlrrl" : "rrlrl",
    ),
    note && safeLine(note),
    ...consoles.map((seat) =>
      lines(bold(`Console of ${nameOf(seat)}`), indent(seat.console.map(safeLine).join("\n"))),
    ),
    ...seats.map(
      (seat) => seat.profile && lines(bold(`Counted time of ${nameOf(seat)}`), showProfile(seat.profile)),
    ),
    ...seats.map(
      (seat) => seat.fault && lines(bold(`Fault of ${nameOf(seat)}`), indent(showFault(seat.fault))),
    ),
  );
}

function showProfile(profile: readonly FunctionTime[]): string {
  const totalMs = sum(profile.map(({ usedMs }) => usedMs));
  const rows = profile
    .slice(0, FUNCTIONS_SHOWN)
    .map(({ name, file, line, usedMs }) => [
      `${Math.round((100 * usedMs) / totalMs)}%`,
      showMs(usedMs),
      name,
      `${file}:${line}`,
    ]);
  return grid(["Share", "Time", "Function", "Dearest line"], rows, "rrll");
}

/** With `untilFault`, the record ends where the first seat breaks down. */
export function showHandRecord({ transcript, record }: GameReport, { untilFault = false } = {}): string {
  const end = untilFault ? record.lines.findIndex((line) => "faultOf" in line) + 1 : 0;
  const shown = end > 0 ? record.lines.slice(0, end) : record.lines;
  return paragraphs(
    lines(...columns(record.opening, "ll")),
    showMoves({ ...record, lines: shown }, transcript),
  );
}

function showMoves(record: HandRecord, { seats }: Transcript): string {
  const moves = record.lines.filter((line) => "cells" in line);
  const rows = moves.map(({ seat, cells }, index) => [
    `${index + 1}`,
    `${seat}`,
    ofSeat(seats, seat).team,
    ...cells,
  ]);
  const header = ["Move", "Seat", "Player", ...record.columns];
  const align = `rrl${record.align ?? ""}`.padEnd(header.length, "r");
  const [heading = "", ...body] = columns([header, ...rows], align);
  const shown = record.lines.map((line) => {
    if ("cells" in line) return at(body, moves.indexOf(line));
    if ("remark" in line) return indent(safeLine(line.remark), 6);
    const seat = ofSeat(seats, line.faultOf);
    return indent(red(`${nameOf(seat)} faults here: ${seat.fault?.kind ?? ""}`), 6);
  });
  return lines(moves.length > 0 && dim(heading), ...shown);
}

const nameOf = ({ seat, team }: Transcript["seats"][number]): string => `${safeLine(team)} in seat ${seat}`;
