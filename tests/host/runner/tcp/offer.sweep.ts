// The other games that have a protocol. offer.test.ts has 6 Nimmt!.
import { describe } from "vitest";
import { GAMES, nimmt } from "../../../support/built-in.js";
import { testOffers } from "./offers.js";

describe.each(GAMES.filter((game) => game.wire && game !== nimmt))("$name", testOffers);
