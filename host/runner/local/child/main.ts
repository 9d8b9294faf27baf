// The entry point of a worker's process, the only place where players' code runs.
import { type EngineFiles, loadEngine } from "../../../../sandbox/isolate/engine.js";
import { serveParent } from "../../../../sandbox/process/child.js";
import type { WorkerRequest, WorkerResponse } from "../protocol.js";
import { BatchPlayer } from "./batch-player.js";
import { HostedSeats } from "./hosted-seats.js";

serveParent<WorkerRequest, WorkerResponse>(() => {
  const engine = loadEngine(JSON.parse(process.argv[2] ?? "") as EngineFiles);
  const batches = new BatchPlayer(engine);
  const seats = new HostedSeats(engine);

  return (request) => {
    switch (request.type) {
      case "play":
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
