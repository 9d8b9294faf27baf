import type { VNode } from "preact";
import { showCard } from "../notation.js";
import { scoreOf } from "../rules/pieces.js";
import type { Species, Trait } from "../types.js";
import { times } from "../../../base/lists.js";
import { plural } from "../../../base/show.js";
import type { ReplayView } from "cardroom/view";
import "./evolution.css";
import { type Moment, momentsOf, type SeatView } from "./moments.js";

type Role = "feeds" | "attacks" | "attacked";

/** The number beside them says how many there really are. */
const TOKENS_SHOWN = 14;

const view: ReplayView = (game) =>
  momentsOf(game).map((moment) => ({
    caption: moment.caption,
    faultOf: moment.faultOf,
    answers: moment.answers,
    draw: () => <Table moment={moment} />,
  }));

export default view;

function Table({ moment }: { moment: Moment }): VNode {
  const { turn, wateringHole, deck, seats, effects } = moment;
  return (
    <div class="evolution">
      <div class="middle">
        <p class="hole">
          Watering hole <strong>{wateringHole}</strong>
          <Tokens filled={Math.min(wateringHole, TOKENS_SHOWN)} empty={0} />
        </p>
        <p>{`Turn ${turn}. The deck has ${plural(deck, "card")}.`}</p>
      </div>
      {seats.map((seat) => (
        <Seat player={seat} moment={moment} />
      ))}
      {effects.length > 0 && (
        <ul class="effects users-text" aria-label="What followed">
          {effects.map((effect) => (
            <li>{effect}</li>
          ))}
        </ul>
      )}
    </div>
  );
}

function Seat({ player, moment }: { player: SeatView; moment: Moment }): VNode {
  const { seat, name, bag, species, cards, isRemoved } = player;
  const { actor, defender, startingSeat, faultOf } = moment;
  function roleOf(index: number): Role | undefined {
    if (defender?.seat === seat && defender.species === index) return "attacked";
    if (actor?.seat === seat && actor.species === index) return defender ? "attacks" : "feeds";
    return undefined;
  }
  return (
    <div class={actor?.seat === seat || faultOf === seat ? "seat acting" : "seat"}>
      <p class="owner">
        <strong class="users-text">{name}</strong>
        <span>{`${plural(scoreOf(player), "point")}, ${bag} in the bag`}</span>
        {seat === startingSeat && !isRemoved && <span class="starts">Starting player</span>}
        {isRemoved && <span class="removed">Removed for a fault</span>}
      </p>
      {/* At the fault itself, what the player had is what explains it. */}
      {(!isRemoved || faultOf === seat) && (
        <div class="holdings">
          <div class="row">
            {species.map((each, index) => (
              <SpeciesBoard species={each} index={index} role={roleOf(index)} />
            ))}
            {species.length === 0 && <p class="none">No species</p>}
          </div>
          <ul class="hand" aria-label="Hand">
            {cards.map((card) => (
              <li>{showCard(card)}</li>
            ))}
          </ul>
        </div>
      )}
    </div>
  );
}

function SpeciesBoard({ species, index, role }: { species: Species; index: number; role?: Role }): VNode {
  const { population, food, body, fatFood, traits } = species;
  return (
    <div class={`species ${role ?? ""}`}>
      <p class="title">
        <span>{`Species ${index}`}</span> <strong>{role}</strong>
      </p>
      <p>
        {`Population ${population}`} <Tokens filled={food} empty={population - food} label={`food ${food}`} />
      </p>
      <p>{`Body ${body}${traits.includes("fat-tissue") ? `, fat ${fatFood}` : ""}`}</p>
      <ul aria-label="Traits">
        {traits.map((trait) => (
          <li class={kindOf(trait)}>{trait}</li>
        ))}
      </ul>
    </div>
  );
}

function Tokens({ filled, empty, label }: { filled: number; empty: number; label?: string }): VNode {
  return (
    <span class="tokens" role="img" aria-label={label} title={label} aria-hidden={label === undefined}>
      {times(filled + empty, (index) => (
        <i class={index < filled ? "filled" : undefined} />
      ))}
    </span>
  );
}

function kindOf(trait: Trait): string {
  if (["carnivore", "ambush", "pack-hunting"].includes(trait)) return "hunting";
  return ["cooperation", "fat-tissue", "fertile", "foraging", "long-neck", "scavenger"].includes(trait)
    ? "thriving"
    : "defending";
}
