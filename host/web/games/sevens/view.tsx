import type { VNode } from "preact";
import { showRewards } from "../../../games/sevens/notation.js";
import type { Card } from "../../../games/sevens/types.js";
import type { GameView } from "../game-view.js";
import { type Position, positionsOf } from "./positions.js";
import "./sevens.css";

const PILE_SHOWN = 5;
/** With the selector that asks for a letter-like shape, and not an emoji. */
const PIPS: Record<string, string> = { C: "♣\ufe0e", D: "♦\ufe0e", H: "♥\ufe0e", S: "♠\ufe0e" };

export const sevensView: GameView = ({ transcript, record }) => {
  const special = record.opening.find(([label]) => label === "Special")?.[1] ?? "";
  return positionsOf(transcript).map((position) => ({
    caption: position.caption,
    faultOf: position.faultOf,
    draw: () => <Table position={position} special={special} />,
  }));
};

function Table({ position, special }: { position: Position; special: string }): VNode {
  const { seats, pile, total, rewards, colours, move } = position;
  return (
    <div class="sevens">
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
      {seats.map(({ team, hand, points, hasFaulted }, index) => (
        <div class={move?.seat === index + 1 ? "seat moved" : "seat"}>
          <p class="users-text">
            <strong>{team}</strong> <span>{`${points} points${hasFaulted ? ", faulted" : ""}`}</span>
          </p>
          <div class="hand">
            {hand.map((card) => (
              <PlayingCard card={card} colours={colours} />
            ))}
          </div>
        </div>
      ))}
    </div>
  );
}

function PlayingCard({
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

const signed = (number: number): string => (number > 0 ? `+${number}` : `${number}`);
