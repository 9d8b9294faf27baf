// Chinese writing is drawn, since not every machine has a font for it.
import { at } from "../../../../base/lists.js";
import type { Dragon, Wind } from "../../types.js";
import { INK, type Stroke, stroke } from "./strokes.js";

const NUMERALS = [
  "M23 21q14-2 30-1",
  "M29 13h18M23 27q14-2 30-1",
  "M27 9h22M30 19h16M23 30q14-2 30-1",
  "M25 30V11h27v19M25 28h27M34 11q0 9-4 12M42 11v9q0 2 5 2",
  "M27 8h22M37 8l-4 23M28 18h17l-1 13M23 31h30",
  "M36 6l3 4M23 16h30M33 22q-3 6-8 10M42 22q5 4 8 10",
  "M23 20l29-5M35 7v20q0 4 5 4h10v-4",
  "M33 12q-1 12-9 19M39 9h2q2 15 12 22",
  "M25 15h18q-3 16 2 16h8v-5M35 7q0 17-11 25",
];

const MYRIAD =
  "M11 42h38M22 38v7M38 38v7M18 48h24v11H18zM18 53.5h24M30 48v22M13 75V63h34v9q0 3-4 3M20 71l18-2M36 66l4 6";

export const WIND_PATHS: Record<Wind, string> = {
  EW: "M11 31h40M17 39h28v16H17zM17 47h28M31 22v53M29 56q-8 11-20 15M33 56q8 11 20 15",
  SW: "M13 31h36M31 22l-1 19M12 74V41h38v29q0 4-6 4M24 46l2 6M38 46l-2 6M21 54h20M20 63h22M31 54v19",
  WW: "M9 30h44M13 72V42h36v30M13 69h36M25 30v16q0 9-6 13M37 30v23q0 4 6 4",
  NW: "M24 28v44M10 43h14M8 66l16-8M37 25v41q0 5 5 5h11v-7M51 37q-6 7-14 10",
};

export const DRAGON_STROKES: Record<Dragon, Stroke[]> = {
  RD: [stroke(INK.red, 5.5, "M14 56l-3-20h40l-3 20M14 54h34M31 20v54")],
  GD: [
    stroke(
      INK.green,
      3.4,
      "M14 28h13q-5 11-19 17M14 33l5 4M33 24q7 14 21 19M44 24l-6 6M50 30l-6 6M16 46h10v7H16l-1 8h11q0 15-7 13" +
        "M36 45q0 8-5 11M36 45h9v9h7M33 60h14q-4 11-17 15M35 63q7 9 18 12",
    ),
  ],
  WD: [stroke(INK.blue, 4, "M13 29h34v43H13z"), stroke(INK.blue, 1.8, "M24 36h12l4 4v21l-4 4H24l-4-4V40z")],
};

export const characters = (number: number): Stroke[] => [
  stroke(INK.black, 3.4, at(NUMERALS, number - 1)),
  stroke(INK.red, 2.8, MYRIAD),
];
