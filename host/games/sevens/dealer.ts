import { compareText, times } from "../../base/lists.js";
import type { Random } from "cardroom/game";
import { MAX_REWARD, MAX_VALUE } from "./limits.js";
import { deckSize, type Rules, symbolsOf } from "./rules.js";
import type { Card, Constants, Deal, DealerAct, Rewards, Values } from "./types.js";

/** How often each variation happens in a game, if the cards allow. */
const ACTS_PER_VARIATION = 3;

export function drawValues(random: Random): Values {
  return [random.between(-MAX_VALUE, MAX_VALUE), random.between(-MAX_VALUE, MAX_VALUE)];
}

export function drawRewards(random: Random): Rewards {
  const draw = (): number => random.between(-MAX_REWARD, MAX_REWARD);
  return [draw(), draw(), draw()];
}

export function constantsOf(rules: Rules): Constants {
  const { GameSpecialNum, GameNumRepBase, MaxNumPlayers, MaxNumSymbols, MaxNumSuits, MaxNumColors } = rules;
  return { GameSpecialNum, GameNumRepBase, MaxNumPlayers, MaxNumSymbols, MaxNumSuits, MaxNumColors };
}

/** The order of the draws here is part of the rules' version. */
export function deal(rules: Rules, seats: number, random: Random): Deal {
  const symbols = sortedEntries(symbolsOf(rules));
  const suits = sortedEntries(rules.suits);
  const announcements: DealerAct[] = [
    ...symbols.map(([symbol, values]): DealerAct => {
      return { kind: "values", symbol, values: rules.symbols === "random" ? drawValues(random) : values };
    }),
    ...suits.map(([suit, colour]): DealerAct => ({ kind: "colour", suit, colour })),
    { kind: "rewards", rewards: rules.rewards === "random" ? drawRewards(random) : rules.rewards },
  ];

  const stock = random.shuffled(
    symbols.flatMap(([symbol]) => suits.map(([suit]): Card => ({ symbol, suit }))),
  );
  const handSize = rules.handSize ?? defaultHandSize(rules, seats);
  const cards = [
    ...times(handSize, () => toHands(stock, seats)),
    ...times(rules.tableCards, () => toTable(stock, random)),
  ];
  const symbolNames = symbols.map(([symbol]) => symbol);

  return {
    seats,
    constants: constantsOf(rules),
    informSelf: rules.informSelf,
    opening:
      rules.order === "mixed"
        ? random.shuffled([...announcements, ...cards])
        : rules.order === "cards-first"
          ? [...cards, ...announcements]
          : [...announcements, ...cards],
    duringPlay: variations(rules, { seats, turns: seats * handSize, stock, symbols: symbolNames }, random),
  };
}

/** As large as can be, but half that if cards are wanted for dealing later. */
function defaultHandSize(rules: Rules, seats: number): number {
  const largest = Math.floor((deckSize(rules) - rules.tableCards) / seats);
  const dealsLater =
    rules.duringPlay.includes("cards-to-hands") || rules.duringPlay.includes("cards-to-table");
  return dealsLater ? Math.ceil(largest / 2) : largest;
}

function variations(
  { duringPlay }: Rules,
  { seats, turns, stock, symbols }: { seats: number; turns: number; stock: Card[]; symbols: string[] },
  random: Random,
): Deal["duringPlay"] {
  const batches: DealerAct[][] = [];
  for (let round = 0; round < ACTS_PER_VARIATION; round++) {
    if (duringPlay.includes("cards-to-hands") && stock.length >= seats) batches.push([toHands(stock, seats)]);
    if (duringPlay.includes("cards-to-table") && stock.length > 0) batches.push([toTable(stock, random)]);
    if (duringPlay.includes("rewards")) batches.push([{ kind: "rewards", rewards: changedRewards(random) }]);
    if (duringPlay.includes("values")) {
      const changed = random.sample(symbols, random.between(1, symbols.length));
      batches.push(changed.map((symbol) => ({ kind: "values", symbol, values: drawValues(random) })));
    }
  }
  return batches
    .flatMap((acts) => {
      const afterTurns = random.between(1, turns - 1);
      return acts.map((act) => ({ afterTurns, act }));
    })
    .sort((a, b) => a.afterTurns - b.afterTurns);
}

/** One of them is often 0, which a careless player takes for "no change". */
function changedRewards(random: Random): Rewards {
  const [first, second, third] = drawRewards(random);
  const zeroed = random.below(6);
  return [zeroed === 0 ? 0 : first, zeroed === 1 ? 0 : second, zeroed === 2 ? 0 : third];
}

function toHands(stock: Card[], seats: number): DealerAct {
  return { kind: "hands", cards: times(seats, () => takeCard(stock)) };
}

function toTable(stock: Card[], random: Random): DealerAct {
  return { kind: "table", card: takeCard(stock), choice: random.pick([0, 1]) };
}

function takeCard(stock: Card[]): Card {
  const card = stock.pop();
  if (!card) throw new RangeError("The deck has too few cards for this table");
  return card;
}

/** Sorted, so that the order of the keys in a settings file changes no deal. */
function sortedEntries<Value>(record: Record<string, Value>): [string, Value][] {
  return Object.entries(record).sort(([a], [b]) => compareText(a, b));
}
