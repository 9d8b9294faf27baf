import type { Fault } from "../../engine/types.js";
import { columns, indent, lines, red, safe, safeLine } from "../text.js";

export function showFault({
  kind,
  message,
  routine,
  call,
  file,
  line,
  frame,
  trace = [],
  expected,
  actual,
  table,
}: Fault): string {
  const facts = [
    ["In", call ?? (routine && `${routine}()`)],
    ["Expected", expected],
    ["Got", actual],
    ["Table", table],
    ["At", file && `${file}:${line ?? 1}`],
  ].filter((fact): fact is string[] => Boolean(fact[1]));
  return lines(
    `${red(kind)}: ${safeLine(message)}`,
    facts.length > 0 && indent(lines(...columns(facts, "ll"))),
    frame && indent(safe(frame)),
    trace.length > 1 && indent(lines(...trace.map(safeLine))),
  );
}
