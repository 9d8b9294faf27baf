import { inParallel } from "../../base/in-parallel.js";
import type { Venue } from "../local/venue.js";
import { Coordinator, type Reporter } from "./coordinator.js";

/** The most batches on the queue at once, and so the most cores that one run can use. */
const WIDTH = 128;

export function queueVenue(url: string, reporter: Reporter): Venue {
  return {
    play(conditions, batches, signal) {
      let coordinator: Coordinator | undefined;
      // The pool counts its tools, so each is an object of its own, though all share one connection.
      const makeTool = (): Pick<Coordinator, "play" | "close"> => {
        const shared = (coordinator ??= new Coordinator(url, reporter));
        return { play: (...work) => shared.play(...work), close: () => shared.close() };
      };
      return inParallel(batches, { width: WIDTH, makeTool, signal }, async (batch, tool) => ({
        batch,
        played: await tool.play(conditions, batch.fixtures),
      }));
    },
  };
}
