import type { VNode } from "preact";
import { FaultDetails } from "../replay/fault-details.js";
import "../replay/replay.css";
import { Grid } from "../service/controls.js";
import { Dialog } from "./dialog.js";
import { PlayerIcon } from "./icon.js";
import type { Ending } from "./state.js";

export function Results({
  ending: { results, seat },
  onClose,
}: {
  ending: Ending;
  onClose: () => void;
}): VNode {
  const faulted = results.find(({ fault }) => fault);
  const back = (
    <button class="main" autofocus onClick={onClose}>
      Back to the start
    </button>
  );
  return (
    <Dialog title="The game is over" onCancel={onClose} buttons={back}>
      <Grid label="Results" columns={["Rank", "Player", "Points"]}>
        {results
          .toSorted((a, b) => a.rank - b.rank)
          .map((result) => (
            <tr class={result.seat === seat ? "chosen" : undefined}>
              <td>{result.rank}</td>
              <th scope="row" class="sitter users-text">
                <PlayerIcon icon={result.icon} /> {result.name}
                {result.seat === seat && " (you)"} {result.fault && <span class="badge failed">faulted</span>}
              </th>
              <td>{result.points}</td>
            </tr>
          ))}
      </Grid>
      {faulted?.fault && <FaultDetails fault={faulted.fault} />}
    </Dialog>
  );
}
