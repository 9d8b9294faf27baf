import type { VNode } from "preact";
import { LIVE_VIEWS } from "../games/live-registry.js";
import { Dialog } from "./dialog.js";

export function Help({
  game,
  onClose,
}: {
  game: { name: string; title: string };
  onClose: () => void;
}): VNode {
  const GamesHelp = LIVE_VIEWS[game.name]?.Help;
  return (
    <Dialog title={`Help: ${game.title}`} onCancel={onClose}>
      <button class="closer" autofocus onClick={onClose}>
        Close
      </button>
      {GamesHelp && <GamesHelp />}
      <h3>At any table</h3>
      <ul>
        <li>Seats are drawn at random, and computer opponents fill those that no person has taken.</li>
        <li>
          The clock at the top shows your time for a move, and runs on while you read this. When it runs out,
          a plain move is made for you. If that keeps happening, you lose your seat.
        </li>
        <li>If you reload the page or lose your connection, you return to your seat, for a few minutes.</li>
        <li>If you leave, a computer opponent plays on for you.</li>
      </ul>
    </Dialog>
  );
}
