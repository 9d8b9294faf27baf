// The entry point of a worker's process, the only place where players' code runs.
import { type EngineFiles, loadEngine } from "../../../../sandbox/isolate/engine.js";
import { serveParent } from "../../../../sandbox/process/child.js";
import type { WorkerRequest, WorkerResponse } from "../protocol.js";
import type { BatchPlayer } from "./batch-player.js";
import { HostedSeats } from "./hosted-seats.js";

serveParent<WorkerRequest, WorkerResponse>(() => {
  const engine = loadEngine(JSON.parse(process.argv[2] ?? "") as EngineFiles);
  let batches: BatchPlayer | undefined;
  const seats = new HostedSeats(engine);

  return async (request) => {
    switch (request.type) {
      case "play":
        // Loaded late, since a solitary process never referees, and starts in half the time without it.
        batches ??= new (await import("./batch-player.js")).BatchPlayer(engine);
        return batches.play(request);
      case "deliver":
        return seats.deliver(request);
      case "open":
        return seats.open(request).then(() => null);
      case "close":
        seats.closeAll();
        return null;
    }
  };
});
