// What seat 1 of a Mahjong table is told and asked.
export const NAMES = ["Player One", "<img src=x>", "W".repeat(30), "Player Four"];
export const tilesOf = (text) => text.split(" ");
export const call = (routine, value) => ({ seat: 1, routine, args: [value] });
export const inform = (event) => call("Inform", event);
export const dealt = (east, text) =>
  call("StartHand", {
    hand: 1,
    seat: 1,
    east,
    firstEast: 1,
    roundWind: "EW",
    tiles: tilesOf(text),
    liveTiles: 69,
    scores: [0, 0, 0, 0],
  });

export const HAND = "3B 4B 6B 7B 5C 5C 5C 5C 1D 2D 3D RD RD";
export const PASS = { kind: "pass" };
export const offer = (from, tile, claims, isRobbing = false) =>
  call("ClaimTile", { tile, from, isRobbing, claims: [...claims, PASS] });

export const CHOWS = {
  calls: [dealt(4, HAND), inform({ kind: "discard", seat: 4, tile: "5B" })],
  question: offer(
    4,
    "5B",
    tilesOf("3B 4B 5B").map((lowest) => ({ kind: "chow", lowest })),
  ),
};

export const KONGS = {
  calls: [
    dealt(4, HAND),
    inform({ kind: "discard", seat: 4, tile: "RD" }),
    inform({
      kind: "claim",
      seat: 1,
      from: 4,
      tile: "RD",
      set: { kind: "pung", tiles: tilesOf("RD RD RD") },
    }),
    inform({ kind: "discard", seat: 1, tile: "7B" }),
    inform({ kind: "draw", seat: 1, tile: "RD", isLoose: false, liveTiles: 65 }),
  ],
  question: call("TakeTurn", { tiles: tilesOf("3B 4B 6B 5C 5C 5C 5C 1D 2D 3D RD"), kongs: ["5C", "RD"] }),
};
