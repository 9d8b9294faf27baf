import type { VNode } from "preact";
import type { Result } from "../../service/tables/messages.js";
import { FaultDetails } from "../replay/fault-details.js";
import "../replay/replay.css";
import { Grid } from "../service/controls.js";
import { Dialog } from "./dialog.js";
import { PlayerIcon } from "./icon.js";

export function Results({
  results,
  seat,
  onClose,
}: {
  results: Result[];
  seat: number | undefined;
  onClose: () => void;
}): VNode {
  const faulted = results.find(({ fault }) => fault);
  return (
    <Dialog title="The game is over" onCancel={onClose}>
      <Grid label="Results" columns={["Rank", "Player", "Points"]}>
        {results
          .toSorted((a, b) => a.rank - b.rank)
          .map((result) => (
            <tr class={result.seat === seat ? "chosen" : undefined}>
              <td>{result.rank}</td>
              <th scope="row" class="sitter users-text">
                <PlayerIcon icon={result.icon} /> {result.name}{" "}
                {result.fault && <span class="badge failed">faulted</span>}
              </th>
              <td>{result.points}</td>
            </tr>
          ))}
      </Grid>
      {faulted?.fault && <FaultDetails fault={faulted.fault} />}
      <div class="row">
        <button class="main" autofocus onClick={onClose}>
          Back to the start
        </button>
      </div>
    </Dialog>
  );
}
