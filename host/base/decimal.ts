/** Far beyond what is ever shown, and far short of where binary fractions go wrong. */
const SURE_PLACES = 10;

/** The decimal that a sum of binary fractions stands for: 72.345 for 72.34499999999998. */
export const settled = (value: number): number => Number(value.toFixed(SURE_PLACES));

const formats = new Map<number, Intl.NumberFormat>();

/** Rounds as on paper, with a half going up. `toFixed` rounds the binary fraction, and so makes 1.00 of 1.005. */
export function decimal(value: number, places: number): string {
  const format =
    formats.get(places) ??
    new Intl.NumberFormat("en-US", {
      minimumFractionDigits: places,
      maximumFractionDigits: places,
      useGrouping: false,
    });
  formats.set(places, format);
  return format.format(settled(value));
}

export const showGrade = (grade: number): string => decimal(grade, 2);
export const showScore = (score: number): string => decimal(score, 3);
