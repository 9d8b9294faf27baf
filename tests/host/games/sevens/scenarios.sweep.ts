// Each assumption that the rules forbid is caught by the scenario that is named for it.
import { expect, test } from "vitest";
import { sevens } from "../../../support/built-in.js";
import { Examiner } from "../../../../host/contest/qualification/examiner.js";
import { QUALIFICATION_SEED, suiteOf } from "../../../../host/contest/qualification/suite.js";
import { parseSettings } from "../../../../host/contest/settings/settings.js";
import { compiled, inserting, replacing } from "../../../support/players.js";
import { useWorker } from "../../../support/workers.js";

const { worker } = useWorker();
const suite = suiteOf(sevens, parseSettings(sevens, {}));

const once = (statement: string, source?: string) =>
  inserting(
    "load",
    "let played = false;",
    inserting("play", "played = true;", replacing(statement, `if (!played) ${statement}`, source)),
  );

// What each mistake leads to.
const REWARD = { kind: "wrong-report", message: /reported a reward/ };
const TOTAL = { kind: "wrong-report", message: /reported a total/ };
const VALUE = { kind: "illegal-play", message: /may count only/ };
const CARD = { kind: "illegal-play", message: /does not hold/ };
const FORM = { kind: "no-play", message: /not a string/ };
const CRASH = { kind: "exception", message: /threw TypeError/ };
const THROW = { kind: "exception", message: /threw \w+$/ };

const MISTAKES: [mistake: string, caughtBy: string, fault: object, source: string][] = [
  ["writes the special number out", "other-special-number", REWARD, replacing("n % GameSpecialNum", "n % 7")],
  ["writes its digit out", "other-special-number", REWARD, replacing("String(GameSpecialNum)", '"7"')],
  ["assumes base ten", "other-base", REWARD, replacing("toString(GameNumRepBase)", "toString()")],
  [
    "stops at a digit that is a letter",
    "other-base",
    REWARD,
    replacing("Math.abs(n).toString(GameNumRepBase)", "`${parseInt(Math.abs(n).toString(GameNumRepBase))}`"),
  ],
  [
    "ignores a reward that changes to 0",
    "changed-rewards",
    REWARD,
    replacing("prizes = [a, b, c]", "prizes = [a, b, c].map((r, i) => r || prizes[i])"),
  ],
  ["reads only the last digit", "each-reward", REWARD, replacing("].some(", "].slice(-1).some(")],
  ["reads only two digits", "large-totals", REWARD, replacing("].some(", "].slice(-2).some(")],
  [
    "reads only three digits",
    "large-totals",
    REWARD,
    replacing("const digit = ", "const digit = Math.abs(n) < 1000 && "),
  ],
  [
    "adds the rewards for both",
    "each-reward",
    REWARD,
    replacing("digit ? prizes[2]", "digit ? prizes[0] + prizes[1]"),
  ],
  [
    "earns the digit for each time",
    "repeated-digits",
    REWARD,
    replacing("digit ? prizes[1]", 'digit ? prizes[1] * (`${n}`.split("7").length - 1)'),
  ],
  [
    "takes zero as not divisible",
    "zero-total",
    REWARD,
    replacing("const multiple = ", "const multiple = n !== 0 && "),
  ],
  ["finds no digit below zero", "negative-totals", REWARD, replacing("Math.abs(n)", "Math.max(n, 0)")],
  [
    "keeps the total in a byte",
    "large-totals",
    TOTAL,
    replacing("TableScore: total", "TableScore: Int8Array.of(total)[0]"),
  ],
  ["takes a value of 0 for none", "zero-values", VALUE, replacing("[a, b]); }", "[a || 1, b || 1]); }")],
  [
    "takes a reward of 0 for none",
    "extreme-rewards",
    REWARD,
    replacing("prizes = [a, b, c]", "prizes = [a || 1, b || 1, c || 1]"),
  ],
  [
    "finds no move when all are punished",
    "extreme-rewards",
    VALUE,
    replacing("move : best));", "move : best), { at: -1, value: 0, merit: -30 });"),
  ],
  [
    "knows the rewards by heart",
    "other-rewards",
    REWARD,
    replacing("prizes = [a, b, c]", "prizes = [10, -5, 25]"),
  ],
  [
    "takes a digit's value from its symbol",
    "other-values",
    VALUE,
    replacing("[a, b]); }", "/\\d/.test(symbol) ? [+symbol] : [a, b]); }"),
  ],
  [
    "has room for 13 symbols",
    "most-symbols",
    CRASH,
    replacing("permitted.set(", "if (permitted.size < 13) permitted.set("),
  ],
  [
    "has room for 16 symbols",
    "larger-limits",
    CRASH,
    replacing("permitted.set(", "if (permitted.size < 16) permitted.set("),
  ],
  ["knows four suits", "most-suits", CRASH, replacing("hand.push(", 'if ("CDHS".includes(suit)) hand.push(')],
  ["knows two colours", "colours", THROW, inserting("colour", 'if (!"BR".includes(colour)) throw colour;')],
  [
    "has room for 26 cards",
    "largest-deck",
    CRASH,
    replacing("hand.push(", "if (hand.length < 26) hand.push("),
  ],
  ["folds case", "letter-case", CARD, replacing("hand.push([symbol,", "hand.push([symbol.toUpperCase(),")],
  [
    "joins cards with a comma",
    "punctuation",
    CARD,
    replacing("hand.push([symbol, suit])", 'hand.push(`${symbol},${suit}`.split(",") as any)'),
  ],
  [
    "joins cards with a bar",
    "punctuation",
    CRASH,
    replacing("hand.push([symbol, suit])", 'hand.push(`${symbol}|${suit}`.split("|") as any)'),
  ],
  [
    "turns digits into numbers",
    "digits-as-suits",
    FORM,
    replacing("hand.push([symbol, suit])", "hand.push([symbol, (isNaN(+suit) ? suit : +suit) as any])"),
  ],
  [
    "keeps symbols and suits in one table",
    "shared-characters",
    CRASH,
    inserting("colour", "permitted.set(suit, []);"),
  ],
  ["has room for nine players", "table-sizes", THROW, inserting("start", "if (players > 9) throw players;")],
  ["has room for 19 players", "larger-limits", THROW, inserting("start", "if (players > 19) throw players;")],
  ["is one seat short", "every-seat", THROW, inserting("start", "if (id >= 19) throw id;")],
  [
    "needs a choice of cards",
    "one-card-hands",
    CRASH,
    inserting("load", "let first = true;", inserting("play", "if (first) hand[1][0]; first = false;")),
  ],
  [
    "expects one table card",
    "many-table-cards",
    TOTAL,
    replacing("{ total += value; }", "{ total = value; }"),
  ],
  ["counts its own play twice", "told-of-own-play", TOTAL, replacing("if (id !== me) total", "total")],
  [
    "needs values before cards",
    "cards-before-values",
    CRASH,
    replacing("hand.push(", "permitted.get(symbol)![0]; hand.push("),
  ],
  [
    "resets its total with the rewards",
    "mixed-order",
    TOTAL,
    replacing("prizes = [a, b, c];", "prizes = [a, b, c]; total = 0;"),
  ],
  ["ignores later cards", "more-cards-to-hands", CRASH, once("hand.push(")],
  ["ignores later table cards", "more-cards-to-table", TOTAL, once("total += value; }")],
  ["ignores later values", "changed-values", VALUE, once("permitted.set(")],
  ["ignores later rewards", "changed-rewards", REWARD, once("prizes = [a, b, c]")],
];

test.each(MISTAKES)("a player that %s fails %s", async (_mistake, caughtBy, fault, source) => {
  const exam = {
    game: sevens,
    suite: suite.filter(({ name }) => name === caughtBy),
    seed: QUALIFICATION_SEED,
  };
  const { results } = await new Examiner(exam, await compiled(source), worker).examine();
  expect(results).toMatchObject([{ failure: { fault } }]);
});
