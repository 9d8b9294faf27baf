// The test harnesses of Northeastern's CS4500 (spring 2016). A line is `{ input, output }`, in the course's JSON.
import { z } from "zod";
import silly from "../../dist/host/games/evolution/house/silly.js";
import { feedOnce, playCardsAndFeed } from "../../dist/host/games/evolution/play.js";
import { isPossible } from "../../dist/host/games/evolution/rules/defences.js";
import { visitTo } from "../../dist/host/games/evolution/rules/feeding.js";
import {
  action4,
  card,
  feeding,
  labelled,
  natural,
  species,
} from "../../dist/host/games/evolution/wire/json.js";

const row = z.array(species);
const hand = z.array(card);
const neighbour = z.union([z.literal(false).transform(() => undefined), species]);

// An id becomes the seat. The rules tell players apart by identity, so ids may repeat.
const player = z
  .tuple([
    labelled("id", natural),
    labelled("species", row),
    labelled("bag", natural),
    labelled("cards", hand).optional(),
  ])
  .transform(([[, seat], [, species], [, bag], cards]) => ({
    seat,
    species,
    bag,
    cards: cards?.[1] ?? [],
    hasPassed: false,
  }));

const configuration = z
  .tuple([z.array(player), natural, hand])
  .transform(([players, wateringHole, deck]) => ({ players, wateringHole, deck }));

// Unlike the wire, the harnesses put a label before each growth.
const growths = (label) =>
  z.array(z.tuple([z.literal(label), natural, natural]).transform(([, ...growth]) => growth));
const plan = z
  .tuple([natural, growths("population"), growths("body"), z.unknown(), z.unknown()])
  .pipe(action4);

/** Plays a part of a real game. `plans` answer the first questions, and the silly player all later ones. */
function answerAll(playing, plans = []) {
  const unused = [...plans];
  function answerTo(question) {
    const reply = question.routine === "Feed" ? silly().Feed(...question.args) : unused.shift();
    const { answer, violation } = question.judge(reply);
    if (violation) throw new Error(`player ${question.seat} ${violation.message}`);
    return answer;
  }
  for (let step = playing.next(); !step.done;) step = playing.next(step.value.map(answerTo));
}

function read(schema, value, name) {
  const { success, data, error } = schema.safeParse(value);
  if (success) return data;
  const [{ path, message }] = error.issues;
  throw new Error(`${z.core.toDotPath([name, ...path])}: ${message}`);
}

/** Outputs are compared once they are read, so it does not matter whether they spell out empty optional fields. */
const harness = (inputSchema, outputSchema, run) => (line) => {
  const { input, output } = JSON.parse(line);
  return { expected: read(outputSchema, output, "output"), actual: run(read(inputSchema, input, "input")) };
};

/** Who has passed is no part of a Configuration. */
const settled = (board) => ({
  ...board,
  players: board.players.map((each) => ({ ...each, hasPassed: false })),
});

export const CASE_FILES = {
  "xattack.jsonl": harness(
    z.tuple([species, species, neighbour, neighbour]),
    z.boolean(),
    ([defender, attacker, left, right]) => isPossible({ attacker, defender, left, right }),
  ),

  "xfeed.jsonl": harness(
    z.tuple([player, natural, z.array(player)]),
    feeding,
    ([own, wateringHole, others]) =>
      silly().Feed(
        { ...own, wateringHole },
        others.map((other) => other.species),
      ),
  ),

  "xstep.jsonl": harness(configuration, configuration, (board) => {
    const visit = visitTo(board, board.players[0]);
    if (visit) answerAll(feedOnce(board, visit));
    return settled(board);
  }),

  "xstep4.jsonl": harness(z.tuple([configuration, z.array(plan)]), configuration, ([board, plans]) => {
    answerAll(playCardsAndFeed(board), plans);
    return settled(board);
  }),

  "xsilly.jsonl": harness(z.tuple([player, z.array(row), z.array(row)]), plan, ([own, before, after]) => {
    const strategy = silly();
    strategy.StartTurn({ ...own, wateringHole: 0 });
    return strategy.ChooseActions(before, after);
  }),
};
