import type { VNode } from "preact";
import { showRewards } from "../notation.js";
import type { Card } from "../types.js";
import type { Position } from "./positions.js";
import "./sevens.css";

const PILE_SHOWN = 5;
/** With the selector that asks for a letter-like shape, and not an emoji. */
const PIPS: Record<string, string> = { C: "♣\ufe0e", D: "♦\ufe0e", H: "♥\ufe0e", S: "♠\ufe0e" };

type Pile = Pick<Position, "pile" | "total" | "rewards" | "colours" | "move">;

/** The last cards played, and the total. */
export function Middle({ position, special }: { position: Pile; special: string }): VNode {
  const { pile, total, rewards, colours, move } = position;
  return (
    <div class="middle">
      <div class="pile">
        {pile.slice(-PILE_SHOWN).map((card) => (
          <figure>
            <PlayingCard card={card} colours={colours} />
            <figcaption>{signed(card.value)}</figcaption>
          </figure>
        ))}
      </div>
      <p class="total">
        Total <strong>{total}</strong>
        {move && move.reward !== 0 && (
          <span class={move.reward > 0 ? "reward" : "reward punishment"}>{signed(move.reward)}</span>
        )}
      </p>
      <p class="terms">{`Special number ${special}. Rewards: ${showRewards(rewards)}.`}</p>
    </div>
  );
}

export function PlayingCard({
  card: { symbol, suit },
  colours,
}: {
  card: Card;
  colours: Position["colours"];
}): VNode {
  return (
    <span class={colours[suit] === "R" ? "card red" : "card"} role="img" aria-label={symbol + suit}>
      <span>{symbol}</span>
      <span>{PIPS[suit] ?? suit}</span>
    </span>
  );
}

export const signed = (number: number): string => (number > 0 ? `+${number}` : `${number}`);
