import { builtFile } from "../../../sandbox/built-files.js";
import { scriptFor } from "../../../sandbox/clocks.js";
import { SupervisedProcess } from "../../../sandbox/process/supervised-process.js";
import type { Delivery, Limits } from "../../../sandbox/types.js";
import { workerLaunch } from "../../../sandbox/worker-launch.js";
import { GameError } from "../../engine/game-error.js";
import { packageText } from "../../games/stored-game.js";
import { budgetFor } from "./budgets.js";
import type {
  BatchResult,
  DeliverCalls,
  OpenSeat,
  PlayBatch,
  Program,
  WorkerRequest,
  WorkerResponse,
} from "./protocol.js";
import type { Player } from "../../players/player.js";
import { toSend } from "../sent-conditions.js";
import type { Conditions, Fixture } from "../types.js";

const OTHER_SEATS_MB = 512;

/** Teams with the same bundle still get an isolate each. */
export const keyOf = ({ team, bundleHash, mode = "fresh" }: Player): string =>
  `${team} ${bundleHash} ${mode}`;

/** Delays a request until the pool has a core for it. */
export type InTurn = <Result>(work: () => Promise<Result>) => Promise<Result>;

/** The parent's handle on one confined process. Any request may reject with `ProcessDeath`. */
export class WorkerProcess {
  private readonly process = new SupervisedProcess<WorkerRequest, WorkerResponse>(
    workerLaunch(builtFile("worker.cjs")),
  );
  private readonly knownPlayers = new Set<string>();
  private readonly knownGames = new Set<string>();
  /** What it may hold besides one player: the other seats of a game, and the isolates that it keeps. */
  private heldMb: number;

  /** A solitary process only ever runs one player. */
  constructor(
    readonly use: "shared" | "solitary",
    private readonly inTurn: InTurn,
  ) {
    this.heldMb = use === "shared" ? OTHER_SEATS_MB : 0;
  }

  get residentMb(): number {
    return this.process.residentMb;
  }

  get isAlive(): boolean {
    return this.process.isAlive;
  }

  async play(
    conditions: Conditions,
    fixtures: readonly Fixture[],
    options: Pick<PlayBatch, "marksSeats" | "sliceMs" | "cacheMb">,
  ): Promise<BatchResult> {
    this.heldMb = Math.max(this.heldMb, options.cacheMb);
    const newPlayers = new Map<string, Program>();
    const { clock } = conditions.limits;
    const introduce = (player: Player): string => {
      const key = `${keyOf(player)} ${clock}`;
      if (!this.knownPlayers.has(key))
        newPlayers.set(key, { code: scriptFor(player.bundle, clock).code, mode: player.mode ?? "fresh" });
      this.knownPlayers.add(key);
      return key;
    };
    const keyed = fixtures.map((fixture) => ({
      ...fixture,
      players: fixture.players.map((player) => player && introduce(player)),
    }));
    const { game } = conditions;
    const newGame = this.knownGames.has(game.hash) ? undefined : packageText(game.package);
    this.knownGames.add(game.hash);
    const result = await this.request(
      { type: "play", conditions: toSend(conditions), fixtures: keyed, newGame, newPlayers, ...options },
      conditions.limits,
    );
    if (result && "mistake" in result) throw new GameError(result.mistake);
    return result as BatchResult;
  }

  async open(request: Omit<OpenSeat, "type">): Promise<void> {
    await this.request({ type: "open", ...request }, request.limits);
  }

  async deliver(request: Omit<DeliverCalls, "type">, limits: Limits): Promise<Delivery> {
    return (await this.request({ type: "deliver", ...request }, limits)) as Delivery;
  }

  /** If that fails the process is ended, which closes them too. */
  async closeSeats(limits: Limits): Promise<void> {
    await this.request({ type: "close" }, limits).catch(() => this.kill());
  }

  kill(): Promise<void> {
    return this.process.kill();
  }

  private request(request: WorkerRequest, limits: Limits): Promise<WorkerResponse> {
    return this.inTurn(() => this.process.request(request, budgetFor(limits, this.heldMb)));
  }
}
