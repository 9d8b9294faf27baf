// Circles and Bamboos, in their traditional arrangements.
import { at } from "../../../../base/lists.js";
import { INK, type Stroke, stroke } from "./strokes.js";

type Pip = [x: number, y: number, lean?: number];
type Layout = { size: number } & Partial<Record<"red" | "green" | "blue", Pip[]>>;

const grid = (xs: number[], ys: number[]): Pip[] => ys.flatMap((y) => xs.map((x): Pip => [x, y]));

/** The size is a circle's width. */
// prettier-ignore
const CIRCLES: Layout[] = [
  { size: 46, blue: [[30, 50]] },
  { size: 26, green: [[33, 30]], blue: [[33, 60]] },
  { size: 20, green: [[45, 30]], red: [[30, 47]], blue: [[15, 64]] },
  { size: 22, blue: [[17, 38], [43, 63]], green: [[43, 38], [17, 63]] },
  { size: 18, blue: [[15, 35], [45, 66]], green: [[45, 35], [15, 66]], red: [[30, 50.5]] },
  { size: 17, green: grid([23, 43], [28]), red: grid([23, 43], [49, 67]) },
  { size: 14, green: [[26, 19], [38, 27], [50, 35]], red: grid([21, 39], [52, 68]) },
  { size: 15, blue: grid([28, 45], [18, 35, 52, 69]) },
  { size: 16, blue: grid([13, 30, 47], [34]), red: grid([13, 30, 47], [51]), green: grid([13, 30, 47], [68]) },
];

/** From Bamboos 2. The size is a stick's length. */
// prettier-ignore
const BAMBOOS: Layout[] = [
  { size: 24, green: [[31, 28]], blue: [[31, 60]] },
  { size: 22, blue: [[31, 30]], green: grid([18, 44], [61]) },
  { size: 19, blue: [[19, 38], [42, 64]], green: [[42, 38], [19, 64]] },
  { size: 19, green: [[14, 38], [46, 64]], blue: [[46, 38], [14, 64]], red: [[30, 51]] },
  { size: 19, green: grid([14, 30, 46], [38]), blue: grid([14, 30, 46], [64]) },
  { size: 15, red: [[30, 22]], green: grid([14, 46], [44, 66]), blue: grid([30], [44, 66]) },
  { size: 18, green: [[9, 38], [23, 38, 5], [37, 38, -5], [51, 38]], blue: [[9, 64], [23, 64, -5], [37, 64, 5], [51, 64]] },
  { size: 12, green: grid([14], [34, 51, 68]), red: grid([30], [34, 51, 68]), blue: grid([46], [34, 51, 68]) },
];

/** Bamboos 1 is a bird on a cane. */
const BIRD = [
  stroke(INK.blue, 3, "M26 52Q16 54 7 64M27 54q-8 7-12 20"),
  stroke(INK.red, 3, "M26 53q-9 5-16 17M47 24l7 2-7 2M39 19l-4-6M42 18v-7M33 56l2 11M38 54l3 13"),
  stroke(INK.green, 18, "M37 42l-6 6"),
  stroke(INK.green, 13, "M41 25l-2 14"),
  stroke(INK.green, 4, "M26 69h27"),
  stroke(INK.ivory, 2, "M37 39q1 10-11 12M32 40q0 5-5 6"),
  stroke(INK.ivory, 3.5, "M43 24h0"),
];

function drawEach(layout: Layout, draw: (ink: string, pips: Pip[]) => Stroke[]): Stroke[] {
  return (["red", "green", "blue"] as const).flatMap((ink) =>
    layout[ink] ? draw(INK[ink], layout[ink]) : [],
  );
}

export function circles(number: number): Stroke[] {
  const layout = at(CIRCLES, number - 1);
  return drawEach(layout, (ink, pips) => {
    // A stroke of no length is a disc, and discs on one another make rings.
    const discs = pips.map(([x, y]) => `M${x} ${y}h0`).join("");
    const inks = number === 1 ? [ink, INK.ivory, INK.green, INK.ivory, INK.red] : [ink, INK.ivory, ink];
    const shares = number === 1 ? [1, 0.84, 0.72, 0.48, 0.34] : [1, 0.62, 0.4];
    return inks.map((each, ring) => stroke(each, Math.round(layout.size * at(shares, ring)), discs));
  });
}

export function bamboos(number: number): Stroke[] {
  if (number === 1) return BIRD;
  const layout = at(BAMBOOS, number - 2);
  const half = layout.size / 2;
  return drawEach(layout, (ink, pips) => {
    const canes = pips
      .map(([x, y, lean = 0]) => `M${x + lean} ${y - half + 2}l${-2 * lean} ${2 * half - 4}`)
      .join("");
    const joints = pips.flatMap(([x, y, lean = 0]) =>
      [-1, 0, 1].map((step) => `M${x - step * lean - 3.5} ${y + step * half}h7`),
    );
    return [stroke(ink, 6.5, canes), stroke(INK.ivory, 1.2, canes), stroke(ink, 2.8, joints.join(""))];
  });
}
