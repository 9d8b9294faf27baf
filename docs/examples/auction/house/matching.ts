// house:matching bids its best card for the best prize, its second for the second, and so on.
// A house player is written like a team's. Students can read it, since their starter carries the game.
let prizesLeft: number[] = [];

export function Start(_seats: number, _seat: number, prizes: number[]): void {
  prizesLeft = prizes;
}

export function Bid(prize: number, hand: number[]): number {
  const smallerPrizes = prizesLeft.filter((other) => other < prize).length;
  return hand.toSorted((a, b) => a - b)[smallerPrizes];
}

export function Sold(prize: number): void {
  prizesLeft = prizesLeft.filter((other) => other !== prize);
}
