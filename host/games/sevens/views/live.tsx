import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { ofSeat, sum } from "../../../base/lists.js";
import { showCard } from "../notation.js";
import type { Constants, Play } from "../types.js";
import { plural } from "../../../base/show.js";
import type { LiveTable, LiveView, Sitter } from "cardroom/view";
import { Middle, PlayingCard, signed } from "./cards.js";
import { playsOf, type SeenPlay, type Sight, sightOf } from "./sight.js";
import "./live.css";

export default { Table, Help } satisfies LiveView;

function Table(table: LiveTable): VNode {
  const { seat, sitters, sittersAt, calls, options, PlayerIcon } = table;
  const constants = table.parameters as Constants;
  const moverOf = (mover: number, call: number): Sitter => ofSeat(sittersAt(call), mover);
  const sight = sightOf(calls, constants, (mover, call) => moverOf(mover, call).hasFaulted === true);
  const mover = ((sight.move?.seat ?? 0) % sitters.length) + 1;
  return (
    <div class="page stack sevens-live">
      <div class="sevens">
        <ol class="sitters" aria-label="Players">
          {sitters.map(({ name, icon, isAway, hasFaulted }, index) => {
            const plays = sight.plays.filter((play) => play.seat === index + 1);
            const standing = `${plural(sum(plays.map(({ reward }) => reward)), "point")}, ${plural(sight.dealt - plays.length, "card")}`;
            return (
              <li class={mover === index + 1 ? "moved" : undefined} aria-current={mover === index + 1}>
                <PlayerIcon icon={icon} />
                <strong class="users-text">
                  {name +
                    (seat === index + 1 ? " (you)" : isAway ? " (away)" : hasFaulted ? " (faulted)" : "")}
                </strong>
                <span>{standing}</span>
              </li>
            );
          })}
        </ol>
        <Middle
          position={sight}
          special={`${constants.GameSpecialNum}, in base ${constants.GameNumRepBase}`}
        />
        <Hand {...table} sight={sight} />
      </div>
      <ol class="panel log" aria-live="polite" aria-label="Plays" reversed tabIndex={0}>
        {sight.plays
          .map((play, index) => <Played key={index} play={play} by={moverOf(play.seat, play.call)} />)
          .reverse()}
      </ol>
      {options}
    </div>
  );
}

function Played({ play: { card, value, reward, reason }, by }: { play: SeenPlay; by: Sitter }): VNode {
  const outcome = by.hasFaulted
    ? "A stand-in earns nothing"
    : `The total ${reason}${reward === 0 ? "" : `: ${signed(reward)}`}`;
  return (
    <li>
      <strong class="users-text">{by.hasFaulted ? `The stand-in for ${by.name}` : by.name}</strong>
      {` plays ${showCard(card)} as ${value}. ${outcome}.`}
    </li>
  );
}

function Hand({ sight, parameters, question, answer }: LiveTable & { sight: Sight }): VNode {
  const group = useRef<HTMLDivElement>(null);
  // A disabled button loses the focus, so each turn must fetch it back.
  useEffect(() => {
    if (question && document.activeElement?.matches("body, :disabled"))
      group.current?.querySelector("button")?.focus({ preventScroll: true });
  }, [question?.id]);

  return (
    <div class="own" ref={group} role="group" aria-label="Your cards" data-arrow-keys>
      {sight.hand.map((card) => (
        <div key={showCard(card)}>
          <PlayingCard card={card} colours={sight.colours} />
          {playsOf(card, sight, parameters as Constants).map((play) => (
            <button disabled={!question} aria-label={labelOf(play)} onClick={() => answer(play)}>
              {signed(play.ScoreValue)}
              <small
                class={
                  !question || play.Reward === 0
                    ? undefined
                    : play.Reward > 0
                      ? "reward"
                      : "reward punishment"
                }
              >
                {question && play.Reward !== 0 ? signed(play.Reward) : "\u00a0"}
              </small>
            </button>
          ))}
        </div>
      ))}
    </div>
  );
}

const labelOf = ({ CardSymbol, CardSuit, ScoreValue, TableScore, Reward }: Play): string =>
  `Play ${CardSymbol}${CardSuit} as ${ScoreValue}, making ${TableScore} and earning ${Reward}`;

function Help(): VNode {
  return (
    <>
      <p>
        Sevens is an adding game. In turn, each player adds one card to the total on the table. When the hands
        are empty, the most points win.
      </p>
      <ul>
        <li>Some cards may count either of two values. Each value is a button under its card.</li>
        <li>
          A new total that is divisible by the special number earns the first reward: 14 earns 10 in the
          standard game.
        </li>
        <li>One that is written with that digit earns the second: 17 earns -5.</li>
        <li>One that does both earns only the third: 70 earns 25.</li>
        <li>On your move, a button shows what it would earn. Mind what you leave for the next player.</li>
        <li>By keyboard: the left and right arrows choose a button, and Enter plays it.</li>
      </ul>
      <p>
        A submitted player has to work out the total and the reward by itself. The list of plays shows how.
      </p>
    </>
  );
}
