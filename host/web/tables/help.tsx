import type { VNode } from "preact";
import type { Menu } from "../../service/tables/messages.js";
import { useGameView } from "../game-views.js";
import { RulesText } from "../rules.js";
import { Dialog } from "./dialog.js";

export function Help({ game, onClose }: { game: Menu["games"][number]; onClose: () => void }): VNode {
  const loaded = useGameView(game.view, "live");
  const GamesHelp = loaded?.view?.Help;
  return (
    <Dialog title={`Help: ${game.title}`} onCancel={onClose}>
      <button class="closer" autofocus onClick={onClose}>
        Close
      </button>
      {loaded && (GamesHelp ? <GamesHelp /> : <RulesText game={game.name} />)}
      <h3>At any table</h3>
      <ul>
        <li>Seats are drawn at random, and computer opponents fill those that no person has taken.</li>
        <li>
          The clock at the top shows your time for a move, and runs on while you read this. When it runs out,
          a plain move is made for you. If that keeps happening, you lose your seat.
        </li>
        <li>
          While the table waits for another person, the clock is theirs, unless the game keeps it secret who
          is asked.
        </li>
        <li>
          If you close the page or lose your connection, your seat is kept for a few minutes. Open the live
          tables again in the same browser, and you are back.
        </li>
        <li>If you leave, a computer opponent plays on for you.</li>
      </ul>
    </Dialog>
  );
}
