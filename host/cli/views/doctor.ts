import type { DoctorResult } from "../../api/doctor.js";
import { green, indent, lines, paragraphs, red, safeLine, yellow } from "../text.js";

const COLOURS = { ok: green, warning: yellow, missing: red };
const STATUS_WIDTH = 9;
const NAME_WIDTH = 13;

export function showDoctor({ cardroom, system, canPlay, needs }: DoctorResult): string {
  return paragraphs(
    `Cardroom ${cardroom} on ${system}`,
    lines(
      ...needs.flatMap(({ name, status, found, remedy }) => [
        COLOURS[status](status.padEnd(STATUS_WIDTH)) + name.padEnd(NAME_WIDTH) + safeLine(found),
        remedy && indent(remedy, STATUS_WIDTH + NAME_WIDTH),
      ]),
    ),
    canPlay ? "This machine can check and play players." : "This machine cannot play a game yet.",
  );
}
