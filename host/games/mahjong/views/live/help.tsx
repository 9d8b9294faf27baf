import type { VNode } from "preact";
import { DRAGONS, KINDS, suitOf, WINDS } from "../../tiles.js";
import type { Suit, Tile } from "../../types.js";
import { Tiles } from "../tiles/tile.js";
import { ACTIONS } from "./actions.js";
import "./help.css";

type Example = [caption: string, tiles: readonly Tile[]];

const wholeSuit = (suit: Suit): Tile[] => KINDS.filter((tile) => suitOf(tile) === suit);

const TILES: Example[] = [
  ["Bamboos 1 to 9. The bird is the 1.", wholeSuit("B")],
  ["Characters 1 to 9", wholeSuit("C")],
  ["Circles 1 to 9", wholeSuit("D")],
  ["Winds: East, South, West, North", WINDS],
  ["Dragons: Red, Green, White", DRAGONS],
];

const SETS: Example[] = [
  ["Chow: a run in one suit", ["3D", "4D", "5D"]],
  ["Pung: three alike", ["7B", "7B", "7B"]],
  ["Kong: four alike", ["RD", "RD", "RD", "RD"]],
  ["Pair", ["2C", "2C"]],
];

function Examples({ examples }: { examples: readonly Example[] }): VNode {
  return (
    <div class="mj-examples">
      {examples.map(([caption, tiles]) => (
        <figure>
          <Tiles tiles={tiles} />
          <figcaption class="muted">{caption}</figcaption>
        </figure>
      ))}
    </div>
  );
}

export function Help(): VNode {
  return (
    <div class="stack mj-help">
      <h3>The aim</h3>
      <p>
        Be the first to hold four sets and a pair. That is <em>Mahjong</em>, and the other three players pay
        you. The highest total after sixteen wins takes the game.
      </p>
      <Examples examples={SETS} />

      <h3>The tiles</h3>
      <p>
        There are four of each, 136 in all. The corner shows a tile’s number or initial. Winds and dragons are{" "}
        <em>honours</em>, and make no chows. Honours, ones and nines are <em>major</em> tiles.
      </p>
      <Examples examples={TILES} />

      <h3>How to play</h3>
      <ul>
        <li>
          You hold 13 tiles. In your turn you draw one from the wall, and discard one. East begins, and play
          passes to the right. If your draw completes your hand, you win at once.
        </li>
        <li>
          You may claim another player’s discard for a pung, a kong or Mahjong, and a discard from your left
          for a chow too. You lay the set face up, and it is your turn. You are asked only when you can claim.
        </li>
        <li>Mahjong comes before a pung or a kong, and those before a chow.</li>
        <li>
          A kong earns an extra tile from the <em>dead wall</em>, which is grey. Whoever adds a tile to an
          exposed pung may be <em>robbed</em> of it by a player whose hand it completes.
        </li>
        <li>
          <em>Fishing</em> marks a player who is one tile short of Mahjong. <em>Standing</em> marks one who
          has been so from the start, with the hand unchanged.
        </li>
        <li>
          If the wall runs out, or three players claim one tile for Mahjong, the hand is drawn and dealt
          again. After a win, South becomes East. The red disc lies by the first East, and shows the wind of
          the round.
        </li>
      </ul>

      <h3>Buttons and keys</h3>
      <p>
        Select a tile by clicking or tapping it, or with the <kbd>Left</kbd> and <kbd>Right</kbd> arrow keys.{" "}
        <kbd>Enter</kbd> discards it. A button lights up when you may use it.
      </p>
      <table>
        <tbody>
          {ACTIONS.map(({ name, key, use }) => (
            <tr>
              <th scope="row">{name}</th>
              <td>
                <kbd>{key}</kbd>
              </td>
              <td>{use}</td>
            </tr>
          ))}
        </tbody>
      </table>

      <h3>Scoring</h3>
      <ul>
        <li>
          Only the winner scores: 20 points for Mahjong, 2 for each pung and 8 for each kong. A set is worth
          twice that if its tiles are major, and twice again if it is <em>concealed</em>: made without a
          discard. Chows score nothing. Some pairs, and some ways of winning, add 2 or 4.
        </li>
        <li>
          The points are then doubled, for example for each pung of dragons, of your own wind or of the
          round’s wind, for having no chows, and for one suit with honours. One suit alone doubles three
          times.
        </li>
        <li>
          No hand scores more than the table’s limit. A few rare hands, such as all honours, score just that.
        </li>
        <li>Each loser pays the score, whoever discarded the winning tile. East pays and receives double.</li>
      </ul>
    </div>
  );
}
